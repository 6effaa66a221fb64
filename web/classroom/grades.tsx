// A class's grades.
import type { ComponentChildren, JSX } from 'preact';
import { Link } from '../shell/link';
import { plural, showLoss, showShare } from '../ui/format';
import { isLoss } from '../ui/metrics';
import { Warnings } from '../ui/notice';
import { download } from '../ui/save';
import { Table } from '../ui/table';
import { wordFor } from '../ui/words';
import { passesOf, titlesOf, type Cause, Verdict } from './pieces';
import type { Grade, Grading } from './types';

function Changes({ grade }: { grade: Grade }): JSX.Element {
  const changes = grade.changes_in_words.join('; ');
  const faults = grade.error ? [`Line ${grade.line}: ${grade.error}`] : grade.rules_broken;
  return (
    <div class="words">
      {grade.link ? (
        <Link view="lab" hash={grade.link}>
          {changes || 'None'}
        </Link>
      ) : (
        changes
      )}
      {faults.map((fault) => (
        <p key={fault} class="fault">
          {fault}
        </p>
      ))}
      {grade.notes.map((note) => (
        <p key={note} class="fine">
          {note}
        </p>
      ))}
    </div>
  );
}

export function Grades({ grading, causes }: { grading: Grading; causes: Cause[] }): JSX.Element {
  const { points, goal } = grading.challenge.file;

  const show = isLoss(grading.metric) ? showLoss : showShare;
  const headings = [
    'Name',
    'Verdict',
    `Points of ${points.causes + points.fix}`,
    goal !== undefined && 'Seeds passed',
    goal !== undefined && wordFor(grading.metric),
    'Changes',
    'Causes picked',
    'Hints',
    'Explanation',
  ];
  const cellsOf = (grade: Grade): ComponentChildren[] => [
    grade.name || `Line ${grade.line}`,
    <Verdict grade={grade} />,
    grade.points,
    grade.runs.length > 0 && passesOf(grade),
    grade.runs.length > 0 && (grade.value === null ? 'diverged' : show(grade.value)),
    <Changes grade={grade} />,
    grade.causes.length > 0 && <p class="words">{titlesOf(causes, grade.causes)}</p>,
    grade.hints_seen || null,
    grade.explanation !== '' && <p class="words written">{grade.explanation}</p>,
  ];
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>{grading.summary}</h2>
        <button class="primary" onClick={() => download('grades.csv', grading.csv, 'text/csv')}>
          Save as CSV
        </button>
      </div>
      <Warnings of={grading.warnings} />
      {points.explanation > 0 && (
        <p class="muted">
          The explanations are yours to mark, for up to {plural(points.explanation, 'more point')}.
          The CSV has an empty column for that.
        </p>
      )}
      <Table
        label="Grades"
        class="grades cards"
        headings={headings}
        rows={grading.answers.map(cellsOf)}
      />
    </section>
  );
}
