// The lessons, listed and shown.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useCall, useWork } from '../core/hooks';
import { Link } from '../shell/link';
import { route } from '../shell/route';
import { WorkProgress } from '../ui/progress';
import { lesson as stringsLesson } from '../strings/lesson_steps';
import { type LessonFile, lessons } from './lesson_files';
import { LessonFigure } from './figures';
import { GoalAndRules } from './pieces';
import type { Challenge, Lesson } from './types';

const cards = [
  ...lessons.map(({ name, file }) => ({ ...file, view: 'lessons', hash: `#${name}` })),
  stringsLesson,
];

function Contents(): JSX.Element {
  return (
    <div class="stack reading">
      <p class="prose">
        Every number and picture in these lessons comes from networks that your browser trains while
        you read. Follow any link to carry on in the lab.
      </p>
      {[...new Set(cards.map(({ group }) => group))].map((group) => (
        <section key={group} class="stack">
          <h2>{group}</h2>
          <div class="lesson-cards">
            {cards
              .filter((card) => card.group === group)
              .map(({ view, hash, title, summary }) => (
                <Link key={hash} view={view} hash={hash} class="card">
                  <h3>{title}</h3>
                  <p class="muted">{summary}</p>
                </Link>
              ))}
          </div>
        </section>
      ))}
    </div>
  );
}

function Sections({ file }: { file: LessonFile }): JSX.Element {
  const work = useWork<Lesson>('lesson');
  useEffect(() => work.start({ lesson: JSON.stringify(file) }), []);
  return (
    <>
      {work.result?.sections.map(({ heading, text, figure }) => (
        <section key={heading} class="card stack">
          <h3>{heading}</h3>
          {text.split('\n\n').map((paragraph, index) => (
            <p key={index} class="prose">
              {paragraph}
            </p>
          ))}
          {figure && <LessonFigure figure={figure} />}
        </section>
      ))}
      <WorkProgress work={work} />
    </>
  );
}

function Puzzle({ name, file }: { name: string; file: LessonFile }): JSX.Element | null {
  const [revealed, setRevealed] = useState(false);
  const challenge = useCall<Challenge>('challenge.open', { challenge: JSON.stringify(file) }).value;
  if (!challenge) return null;
  return (
    <>
      <section class="card stack">
        <p class="prose">{challenge.file.text}</p>
        <GoalAndRules challenge={challenge} />
        <div class="row">
          <Link
            view="challenge"
            hash={`${challenge.teachers_link}&lesson=${name}`}
            class="button primary"
          >
            Try it yourself
          </Link>
          <button aria-expanded={revealed} onClick={() => setRevealed(!revealed)}>
            {revealed ? 'Hide' : 'Show'} the worked solution
          </button>
          <Link view="teach" hash={challenge.teachers_link} class="button quiet">
            Set it for a class
          </Link>
        </div>
      </section>
      {revealed && <Sections file={file} />}
    </>
  );
}

export default function Lessons(): JSX.Element {
  const place = lessons.findIndex(({ name }) => `#${name}` === route.value.hash);
  if (place < 0) return <Contents />;
  const [{ name, file }, next] = lessons.slice(place);
  return (
    <article key={name} class="stack reading">
      <p>
        <Link view="lessons">All lessons</Link>
      </p>
      <h2 class="lesson-title">{file.title}</h2>
      {file.challenge ? <Puzzle name={name} file={file} /> : <Sections file={file} />}
      {file.credit && <p class="fine">{file.credit}</p>}
      {next && (
        <p>
          <Link view="lessons" hash={`#${next.name}`} class="button">
            Next: {next.file.title}
          </Link>
        </p>
      )}
    </article>
  );
}
