// Writing a challenge: break a setup, ask, set the rules, confirm and hand out.
import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import { Lab } from '../lab/lab';
import { Link } from '../shell/link';
import { addressOf } from '../shell/route';
import { Field, Writing } from '../ui/fields';
import { Notice, Problem } from '../ui/notice';
import { download } from '../ui/save';
import { draft, textOf, update } from './draft';
import { CausePicker, GoalAndRules, LinkBox } from './pieces';
import { RulesForm } from './rules_form';
import { SolutionSearch } from './solution';
import type { Challenge } from './types';

function HandOut({ challenge }: { challenge: Challenge }): JSX.Element {
  const { file } = challenge;
  const save = (): void =>
    download(
      `${file.title ?? 'challenge'}.json`,
      `${JSON.stringify(file, null, 2)}\n`,
      'application/json',
    );
  return (
    <section class="card columns">
      <div class="stack">
        <h2>4. Confirm it</h2>
        <GoalAndRules challenge={challenge} />
        {file.goal && (
          <SolutionSearch
            challenge={challenge}
            label="Confirm that it can be solved"
            actions={(link) => (
              <Link view="lab" hash={link}>
                Open in the lab
              </Link>
            )}
          />
        )}
      </div>
      <div class="stack">
        <h2>5. Hand it out</h2>
        {file.points.causes > 0 && !file.causes && (
          <Notice kind="warning">The causes have points, and none is marked as right yet.</Notice>
        )}
        <LinkBox
          label="Link for students"
          address={addressOf('challenge', challenge.students_link)}
          primary
        />
        <p class="fine">
          It leaves out the answer key. To grade in another browser, keep the file or your own link.
        </p>
        <LinkBox
          label="Your link, with the answer key"
          address={addressOf('challenge', challenge.teachers_link)}
        />
        <div class="row">
          <button onClick={save}>Save the file</button>
          <Link view="challenge" hash={challenge.students_link} class="button">
            Try it as a student
          </Link>
        </div>
      </div>
    </section>
  );
}

function Question(): JSX.Element {
  const { title, text, hints, causes, goal, points } = draft.value;
  const parts = (['causes', 'explanation', 'fix'] as const).filter(
    (part) => part !== 'fix' || goal !== undefined,
  );
  return (
    <>
      <Writing label="Title" value={title} onInput={(title) => update({ title })} />
      <Writing
        label="Text"
        rows={3}
        class="growing"
        value={text}
        placeholder="What should students look at, and what should they do?"
        onInput={(text) => update({ text })}
      />
      <Writing
        label="Hints, one on each line"
        rows={3}
        class="growing"
        value={hints?.join('\n')}
        onInput={(text) => update({ hints: text.split('\n') })}
      />
      <CausePicker
        legend="The right causes"
        picked={causes}
        onPick={(causes) => update({ causes })}
      />
      <div class="fields">
        {parts.map((part) => (
          <Field key={part} label={`Points: ${part}`}>
            {(id) => (
              <input
                id={id}
                type="number"
                min="0"
                step="any"
                value={points[part]}
                onChange={(event) =>
                  update({ points: { ...points, [part]: Number(event.currentTarget.value) } })
                }
              />
            )}
          </Field>
        ))}
      </div>
    </>
  );
}

export function Write(): JSX.Element {
  const { value: challenge, error } = useCall<Challenge>('challenge.open', {
    challenge: textOf(draft.value),
  });
  return (
    <>
      <div class="step">
        <h2>1. Break a setup</h2>
        <p class="muted">
          Set the lab up so that it fails in the way that you want to teach. Students start from
          exactly this, with its seed and its number of epochs.
        </p>
      </div>
      <Lab
        link={draft.value.setup}
        onLink={(setup, same) => same || update({ setup })}
        tools={['doctor', 'luck', 'sweep', 'inspector']}
      />
      <section class="card columns">
        <div class="stack">
          <h2>2. Ask the question</h2>
          <Question />
        </div>
        <div class="stack">
          <h2>3. Set the goal and the rules</h2>
          <RulesForm />
        </div>
      </section>
      <Problem>{error}</Problem>
      {challenge && <HandOut challenge={challenge} />}
    </>
  );
}
