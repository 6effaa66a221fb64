// Writing a challenge: break a setup, ask, set the rules, confirm and hand out.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { desk } from '../core/core';
import { messageOf, useCall, useWork } from '../core/hooks';
import { Lab } from '../lab/lab';
import { Link } from '../shell/link';
import { addressOf, navigate, route } from '../shell/route';
import { Field, TextBox } from '../ui/fields';
import { Notice } from '../ui/notice';
import { WorkProgress } from '../ui/progress';
import { download } from '../ui/save';
import { blank, textOf, type Update, useDraft } from './draft';
import {
  CausePicker,
  FileButton,
  GoalAndRules,
  LinkBox,
  passesOf,
  SeedMarks,
  Writing,
} from './pieces';
import { RulesForm } from './rules_form';
import type { Challenge, ChallengeFile, Grade } from './types';

interface Confirmation {
  summary: string;
  solution: Grade | null;
}

const searchRuns = 2000;

function Confirm({ challenge }: { challenge: Challenge }): JSX.Element {
  const work = useWork<Confirmation>('challenge.confirm');
  useEffect(work.clear, [challenge.file.setup, challenge.goal, challenge.rules.join()]);
  const solution = work.result?.solution;
  return (
    <>
      <div>
        <button
          onClick={() => work.start({ challenge: challenge.students_link, budget: searchRuns })}
        >
          Confirm that it can be solved
        </button>
      </div>
      <WorkProgress work={work} />
      {work.result && <Notice kind={solution ? 'good' : 'warning'}>{work.result.summary}</Notice>}
      {solution && (
        <>
          <p>
            {solution.changes_in_words.join(' · ')}.{' '}
            <Link view="lab" hash={solution.link!}>
              Open in the lab
            </Link>
          </p>
          <div class="row">
            <SeedMarks runs={solution.runs} /> {passesOf(solution)} seeds pass.
          </div>
        </>
      )}
    </>
  );
}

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
        {file.goal && <Confirm challenge={challenge} />}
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
          It leaves out the answer key. To grade later, keep the file or your own link.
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

function Question({ draft, update }: { draft: ChallengeFile; update: Update }): JSX.Element {
  const parts = (['causes', 'explanation', 'fix'] as const).filter(
    (part) => part !== 'fix' || draft.goal !== undefined,
  );
  return (
    <>
      <Writing label="Title" value={draft.title} onInput={(title) => update({ title })} />
      <Writing
        label="Text"
        rows={3}
        value={draft.text}
        placeholder="What should students look at, and what should they do?"
        onInput={(text) => update({ text })}
      />
      <Writing
        label="Hints, one on each line"
        rows={2}
        value={draft.hints?.join('\n')}
        onInput={(text) => update({ hints: text.split('\n') })}
      />
      <CausePicker
        legend="The right causes"
        picked={draft.causes}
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
                value={draft.points[part]}
                onChange={(event) =>
                  update({ points: { ...draft.points, [part]: Number(event.currentTarget.value) } })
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
  const [draft, update, replace] = useDraft();
  const [refusal, setRefusal] = useState<string>();
  const { value: challenge, error } = useCall<Challenge>('challenge.open', {
    challenge: textOf(draft),
  });
  const open = (text: string): Promise<void> =>
    desk.call<Challenge>('challenge.open', { challenge: text }).then(
      ({ file }) => (replace(file), setRefusal(undefined)),
      (reason) => setRefusal(messageOf(reason)),
    );
  useEffect(() => {
    const { hash } = route.value;
    if (!hash.startsWith('#challenge=')) return;
    navigate('teach', '', true);
    if (draft === blank || confirm('Replace the challenge that you were writing?')) void open(hash);
  }, [route.value.hash]);
  const paste = (link: string): void =>
    /challenge=|goalTestLoss/.test(link) ? void open(link) : update({ setup: link });
  return (
    <>
      <section class="card stack">
        <h2>1. Break a setup</h2>
        <p class="muted">
          Set the lab up so that it fails in the way that you want to teach. Students start from
          exactly this, with its seed and its number of epochs.
        </p>
        <div class="row bottom">
          <div class="grows">
            <Field label="Or start from the link of a challenge">
              {(id) => <TextBox id={id} value="" onCommit={paste} />}
            </Field>
          </div>
          <FileButton
            label="Open a challenge’s file"
            onFile={(file) => void file.text().then(open)}
          />
          <button
            class="quiet"
            onClick={() => confirm('Discard this challenge and start a new one?') && replace(blank)}
          >
            Start afresh
          </button>
        </div>
        {refusal && <Notice kind="error">{refusal}</Notice>}
      </section>
      <Lab
        link={draft.setup}
        onLink={(setup, same) => same || update({ setup })}
        tools={['doctor', 'luck']}
      />
      <section class="card columns">
        <div class="stack">
          <h2>2. Ask the question</h2>
          <Question draft={draft} update={update} />
        </div>
        <div class="stack">
          <h2>3. Set the goal and the rules</h2>
          <RulesForm draft={draft} update={update} />
        </div>
      </section>
      {error && <Notice kind="error">{error}</Notice>}
      {challenge && <HandOut challenge={challenge} />}
    </>
  );
}
