import type { JSX } from 'preact';
import { showNumber } from '../../ui/format';
import { scene, useLive } from '../run';

interface Fit {
  on_test: boolean;
  confusion: number[][];
  r_squared: number | null;
}

const mostClasses = 30;

/** The confusion matrix, or R² in regression. */
export function FitTable(): JSX.Element | null {
  const fit = useLive<Fit>('live.fit').value;
  const classes = scene.value?.plane.classes.slice(0, mostClasses) ?? [];
  if (!fit) return null;
  const part = fit.on_test ? 'test' : 'training';
  if (!fit.confusion.length) {
    return (
      <dl class="stat">
        <dt>R² on the {part} examples: 1 is perfect, and 0 no better than their mean</dt>
        <dd id="r_squared">{showNumber(fit.r_squared, 4)}</dd>
      </dl>
    );
  }
  return (
    <div class="scrolls" tabindex={0} role="group" aria-label="Confusion matrix">
      <table class="numbers">
        <caption>The {part} examples of each class, by what was predicted</caption>
        <thead>
          <tr>
            <th>True class</th>
            {classes.map((name) => (
              <th key={name}>as {name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fit.confusion.slice(0, classes.length).map((counts, label) => (
            <tr key={label}>
              <th scope="row">{classes[label]}</th>
              {counts.slice(0, classes.length).map((count, choice) => (
                <td
                  key={choice}
                  style={
                    count
                      ? { background: `var(--${choice === label ? 'good' : 'bad'}-wash)` }
                      : undefined
                  }
                >
                  {count}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
