// Grading a class's answers, as `nnlab grade` does.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useCall, useWork } from '../core/hooks';
import { Link } from '../shell/link';
import { showLoss, showShare } from '../ui/format';
import { Notice } from '../ui/notice';
import { WorkProgress } from '../ui/progress';
import { download } from '../ui/save';
import { blank, textOf, useDraft } from './draft';
import {
  type Cause,
  FileButton,
  GoalAndRules,
  Menu,
  passesOf,
  titlesOf,
  useCauses,
  Verdict,
  Writing,
} from './pieces';
import type { Challenge, Grading } from './types';

const encodings = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western (Windows)',
  'windows-1250': 'Central European (Windows)',
  'utf-16le': 'UTF-16',
};
const columnLabels = {
  name_column: 'Column of names',
  link_column: 'Column of links',
  explanation_column: 'Column of explanations',
};
const mostMegabytes = 100;

// Students' work stays only while the tab is open, and outlives a look at one answer in the lab.
let lastForm = {
  challenge: '',
  answers: '',
  name_column: '',
  link_column: '',
  explanation_column: '',
};

function Grades({ grading, causes }: { grading: Grading; causes: Cause[] }): JSX.Element {
  const { points, goal } = grading.challenge.file;
  const show = grading.metric.endsWith('loss') ? showLoss : showShare;
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>{grading.summary}</h2>
        <button class="primary" onClick={() => download('grades.csv', grading.csv, 'text/csv')}>
          Save as CSV
        </button>
      </div>
      {grading.warnings.map((warning) => (
        <Notice key={warning} kind="warning">
          {warning}
        </Notice>
      ))}
      {points.explanation > 0 && (
        <p class="muted">
          The explanations are yours to mark, for up to {points.explanation} more. The CSV has an
          empty column for that.
        </p>
      )}
      <div class="scrolls" tabindex={0} role="group" aria-label="Grades">
        <table class="grades">
          <thead>
            <tr>
              <th>Name</th>
              <th>Verdict</th>
              <th class="number">Points of {points.causes + points.fix}</th>
              {goal && <th class="number">Seeds passed</th>}
              {goal && <th class="number capital">{grading.metric}</th>}
              <th>Changes</th>
              <th>Causes picked</th>
              <th>Explanation</th>
            </tr>
          </thead>
          <tbody>
            {grading.answers.map((grade) => (
              <tr key={grade.line}>
                <th scope="row">{grade.name || `Line ${grade.line}`}</th>
                <td>
                  <Verdict grade={grade} />
                </td>
                <td class="number">{grade.points}</td>
                {goal && <td class="number">{grade.runs.length > 0 && passesOf(grade)}</td>}
                {goal && (
                  <td class="number">
                    {grade.runs.length > 0 &&
                      (grade.value === null ? 'diverged' : show(grade.value))}
                  </td>
                )}
                <td class="words">
                  {grade.link ? (
                    <Link view="lab" hash={grade.link}>
                      {grade.changes_in_words.join('; ') || 'None'}
                    </Link>
                  ) : (
                    grade.changes_in_words.join('; ')
                  )}
                  {grade.error && (
                    <p class="fault">
                      Line {grade.line}: {grade.error}
                    </p>
                  )}
                  {grade.rules_broken.map((rule) => (
                    <p key={rule} class="fault">
                      {rule}
                    </p>
                  ))}
                  {grade.notes.map((note) => (
                    <p key={note} class="fine">
                      {note}
                    </p>
                  ))}
                </td>
                <td>
                  {titlesOf(causes, grade.causes)}
                  {grade.hints_seen > 0 && <p class="fine">Hints opened: {grade.hints_seen}</p>}
                </td>
                <td class="words written">{grade.explanation}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

async function textIn(file: File, encoding: string): Promise<string> {
  if (file.size > mostMegabytes * 1e6)
    throw new Error(`${file.name} is larger than the limit of ${mostMegabytes} MB.`);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(
      `${file.name} is not ${encoding} text. Save it as CSV, or choose its encoding under “Columns and encoding”.`,
    );
  }
}

export function GradeAnswers(): JSX.Element {
  const [draft] = useDraft();
  const [form, setForm] = useState(lastForm);
  const [file, setFile] = useState<File>();
  const [encoding, setEncoding] = useState('utf-8');
  const [refusal, setRefusal] = useState<string>();
  const work = useWork<Grading>('grade');
  const causes = useCauses();
  const update = (change: Partial<typeof form>): void => {
    setForm((lastForm = { ...lastForm, ...change }));
    setRefusal(undefined);
    work.clear();
  };
  const source = form.challenge.trim() || (draft === blank ? '' : textOf(draft));
  const opened = useCall<Challenge>('challenge.open', source ? { challenge: source } : undefined);
  const challenge = source ? opened.value : undefined;
  const grade = (): void => work.start({ ...form, challenge: source });
  useEffect(() => void (source && form.answers && grade()), []);
  useEffect(() => {
    if (file)
      textIn(file, encoding).then(
        (answers) => update({ answers }),
        (error: Error) => setRefusal(error.message),
      );
  }, [file, encoding]);
  return (
    <>
      <section class="card columns">
        <div class="stack">
          <h2>1. The challenge</h2>
          <Writing
            label="Your link to it, with the answer key"
            value={form.challenge}
            placeholder={
              draft === blank ? undefined : 'Left empty, the one that you last wrote here'
            }
            onInput={(text) => update({ challenge: text })}
          />
          <div>
            <FileButton
              label="Open its file"
              onFile={(chosen) => void chosen.text().then((text) => update({ challenge: text }))}
            />
          </div>
          {source && opened.error && <Notice kind="error">{opened.error}</Notice>}
          {challenge?.file.title && <h3>{challenge.file.title}</h3>}
          {challenge && <GoalAndRules challenge={challenge} />}
        </div>
        <div class="stack">
          <h2>2. The answers</h2>
          <Writing
            label="A name and a link in each row"
            rows={6}
            class="unwrapped"
            value={form.answers}
            placeholder="Paste cells from a spreadsheet, or open a form’s export. Playground links count too. Nothing leaves this browser."
            onInput={(answers) => update({ answers })}
          />
          <details>
            <summary>Columns and encoding</summary>
            <div class="fields wide">
              {(Object.keys(columnLabels) as (keyof typeof columnLabels)[]).map((key) => (
                <Writing
                  key={key}
                  label={columnLabels[key]}
                  placeholder="Heading or number"
                  value={form[key]}
                  onInput={(text) => update({ [key]: text })}
                />
              ))}
              <Menu
                label="The file’s encoding"
                value={encoding}
                options={encodings}
                onChoose={setEncoding}
              />
            </div>
          </details>
          {refusal && <Notice kind="error">{refusal}</Notice>}
          <div class="row">
            <button class="primary" disabled={!challenge || !form.answers.trim()} onClick={grade}>
              Grade
            </button>
            <FileButton label="Open a CSV file" onFile={setFile} />
          </div>
          <WorkProgress work={work} />
        </div>
      </section>
      {work.result && <Grades grading={work.result} causes={causes} />}
    </>
  );
}
