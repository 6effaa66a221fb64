import type { JSX } from 'preact';
import { LineChart, type Series } from '../ui/chart';
import { showShare } from '../ui/format';
import { Stat } from '../ui/stat';
import { Table } from '../ui/table';
import type { Ending, Outline, Performance } from './types';
import { colourOf, questionNumbers, showChance, titleOf } from './words';

export const levelsOf = ({ chance, threshold }: Outline): { y: number; label: string }[] => [
  { y: chance, label: 'chance' },
  { y: threshold / 100, label: 'pass mark' },
];

export function EndScreen({ outline, ending }: { outline: Outline; ending: Ending }): JSX.Element {
  const players = [
    { ...ending, title: 'You' },
    ...ending.networks.map((network) => ({ ...network, title: titleOf(network.model) })),
  ];
  const seriesOf = (key: 'lead' | 'recent'): Series[] =>
    players.map((player, place) => ({
      name: player.title,
      colour: colourOf(place),
      x: questionNumbers(player[key]),
      y: player[key],
      dashed: place > 0,
    }));
  const verdictOf = ({ passed, questions }: Performance): string =>
    passed ? `at ${questions}` : questions < outline.questions ? `not by ${questions}` : 'no';
  return (
    <>
      <section class="card stack">
        <h2 class="ending-title">{ending.passed ? 'You passed' : 'You did not pass'}</h2>
        <dl class="stats">
          <Stat name="Questions">{ending.questions}</Stat>
          <Stat name="Highest score">{ending.highest_score}%</Stat>
          <Stat name="Pure guessing passes">{showChance(ending.guessing)}</Stat>
        </dl>
        <p class="fine prose">
          To pass, give a right answer while your score is {outline.threshold}% or more. The score
          is your right answers among the {outline.window - 1} before, out of {outline.window}.
        </p>
      </section>
      <section class="card stack">
        <h2>You and four neural networks</h2>
        <p class="muted prose">
          Each network began knowing nothing and took your test: the same strings in the same order,
          guessing first and then being told.
        </p>
        <Table
          label="You and the networks"
          headings={['Who', 'Right', 'Share', 'Passed']}
          rows={players.map((player) => [
            player.title,
            `${player.right} of ${ending.questions}`,
            showShare(player.right / ending.questions, 0),
            verdictOf(player),
          ])}
        />
        <div class="columns">
          <div>
            <h3>Right minus wrong so far</h3>
            <LineChart title="Right minus wrong" xLabel="Question" series={seriesOf('lead')} />
          </div>
          <div>
            <h3>Right in the {outline.window} answers before</h3>
            <LineChart
              title="Recent share right"
              xLabel="Question"
              series={seriesOf('recent')}
              yRange={[0, 1]}
              yFormat=".0%"
              levels={levelsOf(outline)}
            />
            <p class="fine">Until there are {outline.window} answers, the lines stand at chance.</p>
          </div>
        </div>
      </section>
    </>
  );
}
