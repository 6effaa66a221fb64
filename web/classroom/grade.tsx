// Takes a class's answers, and grades them as `nnlab grade` does.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { AttachedTable } from '../core/core';
import { useCall, useWork } from '../core/hooks';
import { useTableFile } from '../tables/use_table_file';
import { FileButton } from '../ui/buttons';
import { Writing } from '../ui/fields';
import { Notice, Problem } from '../ui/notice';
import { WorkProgress } from '../ui/progress';
import { draft, isNew, textOf } from './draft';
import { Grades } from './grades';
import { GoalAndRules, useCauses } from './pieces';
import type { Challenge, Grading } from './types';

const columns = [
  ['name_column', 'Column of names'],
  ['link_column', 'Column of links'],
  ['explanation_column', 'Column of explanations'],
] as const;

// Students' work stays only while the tab is open, and outlives a look at one answer in the lab.
const form = signal({ answers: '', name_column: '', link_column: '', explanation_column: '' });

function textIn({ name, bytes }: AttachedTable): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${name} is not UTF-8 text. Choose its encoding under “Columns and encoding”.`);
  }
}

export function GradeAnswers(): JSX.Element {
  const work = useWork<Grading>('grade');
  const causes = useCauses();
  const request = isNew.value ? undefined : { challenge: textOf(draft.value) };
  const { value: challenge, error: flaw } = useCall<Challenge>('challenge.open', request);
  const change = (part: Partial<typeof form.value>): void => {
    form.value = { ...form.value, ...part };
    work.clear();
  };
  const { error, encodingMenu, read } = useTableFile((table) => change({ answers: textIn(table) }));
  const ready = challenge && form.value.answers.trim();
  const grade = (): void => work.start({ ...form.value, ...request });
  useEffect(() => void (ready && grade()), [challenge]);
  return (
    <>
      <section class="card columns">
        <div class="stack">
          <h2>{challenge?.file.title ?? 'The challenge'}</h2>
          {!request && (
            <Notice>
              Choose the challenge above, or add it by its file or by your link with the answer key.
            </Notice>
          )}
          <Problem>{flaw}</Problem>
          {challenge && <GoalAndRules challenge={challenge} />}
        </div>
        <div class="stack">
          <h2>The answers</h2>
          <Writing
            label="A name and a link in each row"
            rows={6}
            class="unwrapped"
            value={form.value.answers}
            placeholder="Paste cells from a spreadsheet, or open a form’s export. Playground links count too. Nothing leaves this browser."
            onInput={(answers) => change({ answers })}
          />
          <details>
            <summary>Columns and encoding</summary>
            <div class="fields wide">
              {columns.map(([key, label]) => (
                <Writing
                  key={key}
                  label={label}
                  placeholder="Heading or number"
                  value={form.value[key]}
                  onInput={(text) => change({ [key]: text })}
                />
              ))}
              {encodingMenu}
            </div>
          </details>
          <Problem>{error}</Problem>
          <div class="row">
            <button class="primary" disabled={!ready} onClick={grade}>
              Grade
            </button>
            <FileButton label="Open a CSV or .xlsx file" onFile={read} />
          </div>
          <WorkProgress work={work} />
        </div>
      </section>
      {work.result && <Grades grading={work.result} causes={causes} />}
    </>
  );
}
