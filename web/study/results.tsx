import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LineChart } from '../ui/chart';
import { showCount, showNumber, showShare } from '../ui/format';
import { Stat } from '../ui/stat';
import { Table } from '../ui/table';
import { levelsOf } from './ending';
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
        <Stat name="Participants">{showCount(results.participants)}</Stat>
        <Stat name="Finished">{showCount(results.finished)}</Stat>
        <Stat name="Pass rate" note={interval?.map((end) => showShare(end, 0)).join(' to ')}>
          {showShare(results.pass_rate)}
        </Stat>
        <Stat name="Pure guessing">{showChance(study.guessing)}</Stat>
        <Stat name="Mean questions to pass" note={toPass && `median ${toPass.median}`}>
          {showNumber(toPass?.mean)}
        </Stat>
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

const cellsOf = (row: Session): ComponentChildren[] => [
  <>
    {row.participant || <span class="muted">no. {row.session}</span>}{' '}
    {row.attempt > 1 && <span class="badge warning">attempt {row.attempt}</span>}
  </>,
  <span class={`badge ${row.result === 'passed' ? 'good' : ''}`}>{row.result}</span>,
  `${row.right} of ${row.questions}`,
  row.code && <code>{row.code}</code>,
  new Date(row.started_at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
];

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
      <Table
        label="Participants"
        class="numbers cards"
        headings={['Id', 'Result', 'Right', 'Code', 'Started']}
        rows={found.slice(-mostRows).reverse().map(cellsOf)}
      />
      {found.length > mostRows && (
        <p class="fine">
          The latest {mostRows} of {showCount(found.length)}. The exports hold them all.
        </p>
      )}
    </section>
  );
}
