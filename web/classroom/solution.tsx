// The search for a challenge's smallest answer, which keeps to all its rules.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useWork } from '../core/hooks';
import { Notice } from '../ui/notice';
import { WorkProgress } from '../ui/progress';
import { passesOf, SeedMarks } from './pieces';
import type { Challenge, Grade } from './types';

interface Confirmation {
  summary: string;
  solution: Grade | null;
}

const searchRuns = 2000;

interface Props {
  challenge: Challenge;
  /** Of the button that starts it. */
  label: string;
  /** What can be done with the answer. */
  actions(link: string): ComponentChildren;
}

export function SolutionSearch({ challenge, label, actions }: Props): JSX.Element {
  const work = useWork<Confirmation>('challenge.confirm');
  useEffect(work.clear, [challenge.file.setup, challenge.goal, challenge.rules.join()]);
  const solution = work.result?.solution;
  return (
    <>
      <div>
        <button
          class="primary"
          disabled={work.running}
          onClick={() => work.start({ challenge: challenge.students_link, budget: searchRuns })}
        >
          {label}
        </button>
      </div>
      <WorkProgress work={work} />
      {work.result && <Notice kind={solution ? 'good' : 'warning'}>{work.result.summary}</Notice>}
      {solution && (
        <>
          <div class="row">
            <span>{solution.changes_in_words.join(' · ')}.</span>
            {actions(solution.link!)}
          </div>
          <div class="row">
            <SeedMarks runs={solution.runs} /> {passesOf(solution)} seeds pass.
          </div>
        </>
      )}
    </>
  );
}
