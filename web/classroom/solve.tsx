// A challenge, as a student works on it.
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useCall, useWork } from '../core/hooks';
import { Lab } from '../lab/lab';
import { Link } from '../shell/link';
import { addressOf, route } from '../shell/route';
import { Writing } from '../ui/fields';
import { plural, showNumber } from '../ui/format';
import { kept } from '../ui/kept';
import { Notice, Problem } from '../ui/notice';
import { WorkProgress } from '../ui/progress';
import { CausePicker, GoalAndRules, LinkBox, passesOf, SeedMarks, Verdict } from './pieces';
import type { Challenge, Grading, Review } from './types';
import { useUndo } from './use_undo';

interface Attempt {
  link: string;
  causes: string[];
  explanation: string;
  hints: number;
}

type HandIn = Review & { link: string; cause_points: number };

function Hints({
  hints,
  seen,
  onMore,
}: {
  hints: string[];
  seen: number;
  onMore(): void;
}): JSX.Element {
  return (
    <>
      {hints.slice(0, seen).map((hint, index) => (
        <Notice key={index}>
          Hint {index + 1}: {hint}
        </Notice>
      ))}
      {seen < hints.length && (
        <div>
          <button class="small" onClick={onMore}>
            Show a hint ({hints.length - seen} left)
          </button>
        </div>
      )}
    </>
  );
}

interface FixProps {
  challenge: Challenge;
  link: string;
  review?: Review;
  onRestart(): void;
}

/** The count of changes, and the very check that the teacher's grading makes. */
function FixBar({ challenge, link, review, onRestart }: FixProps): JSX.Element {
  const check = useWork<Grading>('grade');
  useEffect(check.clear, [link]);
  const grade = check.result?.answers[0];
  const most = challenge.file.most_changes;
  const broken = review?.rules_broken ?? [];
  return (
    <section class="card stack fix-bar" aria-label="Your fix">
      <div class="row">
        <button
          class="primary"
          onClick={() => check.start({ challenge: challenge.students_link, link })}
        >
          Check my fix
        </button>
        <span class={`badge ${broken.length > 0 ? 'error' : ''}`}>
          {plural(review?.changes ?? 0, 'change')}
          {most && ` of at most ${most}`}
        </span>
        <span class="muted changes">{review?.changes_in_words.join(' · ')}</span>
        <button class="quiet small" disabled={link === challenge.file.setup} onClick={onRestart}>
          Undo all changes
        </button>
      </div>
      {broken.length > 0 && <Notice kind="warning">{broken.join('\n')}</Notice>}
      <WorkProgress work={check} />
      {grade && (
        <div class="row" role="status">
          <Verdict grade={grade} />
          <SeedMarks runs={grade.runs} />
          {grade.error ??
            (grade.runs.length > 0 &&
              `${passesOf(grade)} seeds reach the goal, and the ${check.result!.metric} is ${showNumber(grade.value)}.`)}
        </div>
      )}
    </section>
  );
}

function Solving({ challenge }: { challenge: Challenge }): JSX.Element {
  const { file } = challenge;
  // The next student at a shared computer starts afresh.
  const state = useMemo(
    () =>
      kept<Attempt>('sessionStorage', `attempt ${challenge.students_link}`, {
        link: file.setup,
        causes: [],
        explanation: '',
        hints: 0,
      }),
    [],
  );
  const attempt = state.value;
  const update = (change: Partial<Attempt>): void =>
    void (state.value = { ...state.value, ...change });
  const changeLink = useUndo(challenge.students_link, attempt.link, (link) => update({ link }));
  const { value: handIn, error } = useCall<HandIn>('answer.write', {
    challenge: challenge.teachers_link,
    ...attempt,
  });
  const lesson = /&lesson=([\w-]+)/.exec(route.value.hash)?.[1];
  const points = Object.entries(file.points).filter(([, count]) => count > 0);
  const rightCauses = [...(file.causes ?? [])].sort().join() === [...attempt.causes].sort().join();
  return (
    <>
      {file.causes && !lesson && (
        <Notice kind="warning">
          This is the teacher’s link, which holds the answer key. Hand out the students’ link.
          <Link view="teach" hash={challenge.teachers_link} class="button small">
            Edit or grade it
          </Link>
        </Notice>
      )}
      <section class="card columns">
        <div class="stack">
          <h2>{file.title ?? 'Challenge'}</h2>
          {file.text && <p class="prose written">{file.text}</p>}
          <Hints
            hints={file.hints ?? []}
            seen={attempt.hints}
            onMore={() => update({ hints: attempt.hints + 1 })}
          />
        </div>
        <div class="stack">
          <GoalAndRules challenge={challenge} />
          {points.length > 0 && (
            <p class="fine">
              Points: {points.map(([part, count]) => `${count} for the ${part}`).join(', ')}. Answer
              and hand in below the lab.
            </p>
          )}
        </div>
      </section>
      {file.goal && (
        <FixBar
          challenge={challenge}
          link={attempt.link}
          review={handIn}
          onRestart={() => changeLink(file.setup)}
        />
      )}
      <Lab
        link={attempt.link}
        onLink={(link, same) => same || changeLink(link)}
        challenge={challenge}
        tools={file.doctor ? ['doctor', 'luck', 'inspector'] : ['luck', 'inspector']}
      />
      <section class="card columns">
        <div class="stack">
          <h2>What is wrong here?</h2>
          <CausePicker
            legend="Pick the causes in the setup as it was given. A wrong pick cancels a right one."
            picked={attempt.causes}
            onPick={(causes) => update({ causes })}
          />
          {file.causes && attempt.causes.length > 0 && (
            <details>
              <summary>Am I right?</summary>
              {rightCauses
                ? 'Yes, those are the causes.'
                : `Not yet. Your picks would earn ${showNumber(handIn?.cause_points)} of ${plural(file.points.causes, 'point')}.`}
            </details>
          )}
          <Writing
            label="In your own words"
            rows={3}
            class="growing"
            maxLength={4000}
            value={attempt.explanation}
            onInput={(explanation) => update({ explanation })}
          />
        </div>
        <div class="stack">
          <h2>Hand in</h2>
          <p class="prose">
            This link holds your changes, the causes that you picked, your words and the number of
            hints that you opened. Nothing is sent anywhere: give the link to your teacher, and copy
            it again if you change anything. The address at the top of your browser does not hold
            your answer.
          </p>
          <Problem>{error}</Problem>
          {handIn && (
            <LinkBox label="Your answer" address={addressOf('answer', handIn.link)} primary />
          )}
          {lesson && (
            <p>
              <Link view="lessons" hash={`#${lesson}`}>
                Back to the lesson and its worked solution
              </Link>
            </p>
          )}
        </div>
      </section>
    </>
  );
}

export default function Solve(): JSX.Element | null {
  const { hash } = route.value;
  const { value: challenge, error } = useCall<Challenge>('challenge.open', { challenge: hash });
  if (error)
    return (
      <Notice kind="error">
        {error}{' '}
        {hash.includes('goalTestLoss') && (
          <Link view="lab" hash={`${hash}&nnlab=1`}>
            Open it in the lab
          </Link>
        )}
      </Notice>
    );
  return challenge ? <Solving key={challenge.teachers_link} challenge={challenge} /> : null;
}
