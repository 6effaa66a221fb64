import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LineChart } from '../ui/chart';
import { showCount, showNumber, showShare } from '../ui/format';
import { levelsOf, Stat } from './ending';
import type { Results, Session } from './types';
import { colourOf, questionNumbers, showChance, titleOf } from './words';

const mostRows = 200;

export function Figures({ results }: { results: Results }): JSX.Element {
  const { study, curves, pass_rate_interval: interval, questions_to_pass: toPass } = results;
  const series = curves.map(({ name, accuracy, smoothed }, place) => ({
    name: `${titleOf(name)} ${showShare(accuracy, 0)}`,
    colour: colourOf(place),
    x: questionNumbers(smoothed),
    y: smoothed,
    dashed: place > 0,
  }));
  return (
    <section class="card stack">
      <h3>Results</h3>
      <dl class="stats">
        <Stat name="Participants" value={showCount(results.participants)} />
        <Stat name="Finished" value={showCount(results.finished)} />
        <Stat
          name="Pass rate"
          value={showShare(results.pass_rate)}
          note={interval?.map((end) => showShare(end, 0)).join(' to ')}
        />
        <Stat name="Pure guessing" value={showChance(study.guessing)} />
        <Stat
          name="Mean questions to pass"
          value={showNumber(toPass?.mean)}
          note={toPass ? `median ${toPass.median}` : undefined}
        />
      </dl>
      {study.answers === 0 ? (
        <p class="muted">No answers yet. They appear here as they come in.</p>
      ) : (
        <>
          <LineChart
            title="Learning curves"
            xLabel="Question"
            height={280}
            series={series}
            yRange={[0, 1]}
            yFormat=".0%"
            levels={levelsOf(study)}
          />
          <p class="fine">
            The share right over the last ten questions, and in the legend over all of them. Each
            network took each person's test. People leave when they pass, so the right of the curve
            holds those who had not. The pass rate is of those who finished, with its 95% interval.
          </p>
        </>
      )}
    </section>
  );
}

export function Sessions({ sessions }: { sessions: Session[] }): JSX.Element {
  const [sought, setSought] = useState('');
  const part = sought.trim().toLowerCase();
  const found = sessions.filter(({ participant, code }) =>
    `${participant} ${code}`.toLowerCase().includes(part),
  );
  return (
    <section class="card stack">
      <div class="row apart">
        <h3>Participants</h3>
        <input
          type="search"
          aria-label="Find an id or a code"
          placeholder="Find an id or a code"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      </div>
      <div class="scrolls" tabindex={0} role="group" aria-label="Participants">
        <table class="numbers sessions">
          <thead>
            <tr>
              {['Id', 'Result', 'Right', 'Code', 'Started'].map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found
              .slice(-mostRows)
              .reverse()
              .map((row) => (
                <tr key={row.session}>
                  <td>
                    {row.participant || <span class="muted">no. {row.session}</span>}{' '}
                    {row.attempt > 1 && <span class="badge warning">attempt {row.attempt}</span>}
                  </td>
                  <td>
                    <span class={`badge ${row.result === 'passed' ? 'good' : ''}`}>
                      {row.result}
                    </span>
                  </td>
                  <td>
                    {row.right} of {row.questions}
                  </td>
                  <td class="mono">{row.code}</td>
                  <td>
                    {new Date(row.started_at).toLocaleString(undefined, {
                      dateStyle: 'medium',
                      timeStyle: 'short',
                    })}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
      {found.length > mostRows && (
        <p class="fine">
          The latest {mostRows} of {showCount(found.length)}. The exports hold them all.
        </p>
      )}
    </section>
  );
}
