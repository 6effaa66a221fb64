import type { JSX } from 'preact';
import { showNumber } from '../../ui/format';
import { Stat } from '../../ui/stat';
import { Table } from '../../ui/table';
import { scene, useLive } from '../run';

interface Fit {
  on_test: boolean;
  confusion: number[][];
  r_squared: number | null;
}

export const mostClasses = 30;

/** The confusion matrix, or R² in regression. */
export function FitTable(): JSX.Element | null {
  const fit = useLive<Fit>('live.fit').value;
  const classes = scene.value?.plane.classes.slice(0, mostClasses) ?? [];
  if (!fit) return null;
  const part = fit.on_test ? 'test' : 'training';
  if (!fit.confusion.length) {
    return (
      <dl>
        <Stat
          id="r_squared"
          name={`R² on the ${part} examples: 1 is perfect, and 0 no better than their mean`}
        >
          {showNumber(fit.r_squared, 4)}
        </Stat>
      </dl>
    );
  }
  const rows = classes.map((name, label) => [
    name,
    ...(fit.confusion[label]?.map((count, choice) =>
      count ? (
        <span key={choice} class={`badge ${choice === label ? 'good' : 'error'}`}>
          {count}
        </span>
      ) : (
        <span key={choice} class="badge plain">
          0
        </span>
      ),
    ) ?? []),
  ]);
  return (
    <>
      <Table
        label="Confusion matrix"
        class="numbers confusion"
        headings={['Class', ...classes]}
        rows={rows}
      />
      <p class="fine">
        A row holds the {part} examples of a class, under the class that was predicted.
      </p>
    </>
  );
}
