import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCall } from '../../core/hooks';
import { LineChart } from '../../ui/chart';
import { showCount, showLoss, showShare } from '../../ui/format';
import { classColour } from '../../ui/palette';
import { Table } from '../../ui/table';
import { type Frame, frame, scene } from '../run';
import { openLink, shown } from '../state';

interface Pin {
  number: number;
  link: string;
  epoch: number;
  frame: Frame;
}

const pins = signal<Pin[]>([]);

function pin(): void {
  const number = (pins.value.at(-1)?.number ?? 0) + 1;
  const epoch = frame.value!.step / scene.value!.steps_per_epoch;
  pins.value = [...pins.value, { number, link: shown.value!.link, epoch, frame: frame.value! }];
}

const nameOf = ({ number, frame: { tinkered } }: Pin): string =>
  `Run ${number}${tinkered ? ' (tinkered)' : ''}`;

function Differences({ all }: { all: Pin[] }): JSX.Element {
  const differences = useCall<Record<string, string[]>>('link.compare', {
    links: all.map(({ link }) => link),
  }).value;
  const rows = {
    ...differences,
    'At epoch': all.map(({ epoch }) => showCount(epoch)),
    'Training loss': all.map((each) => showLoss(each.frame.metrics.train_loss)),
    'Test loss': all.map((each) => showLoss(each.frame.metrics.test_loss)),
    'Test accuracy': all.map((each) => showShare(each.frame.metrics.test_accuracy)),
  };
  const heading = (each: Pin): JSX.Element => (
    <>
      <button class="quiet small" title="Open this setup" onClick={() => openLink(each.link)}>
        {nameOf(each)}
      </button>
      <button
        class="quiet small"
        aria-label={`Unpin run ${each.number}`}
        onClick={() => (pins.value = all.filter((other) => other !== each))}
      >
        ×
      </button>
    </>
  );
  return (
    <Table
      label="Pinned runs"
      headings={['What differs', ...all.map(heading)]}
      rows={Object.entries(rows).map(([name, values]) => [name, ...values])}
    />
  );
}

export default function Compare(): JSX.Element {
  const all = pins.value;
  const series = all.flatMap((each) => {
    const { epochs: x, test_loss, train_loss } = each.frame.history;
    const colour = classColour(each.number - 1);
    return [
      { name: nameOf(each), colour, x, y: test_loss },
      { colour, x, y: train_loss, dashed: true },
    ];
  });
  return (
    <>
      <div class="row">
        <button class="primary" disabled={!scene.value} onClick={pin}>
          Pin this run
        </button>
        <p class="muted">
          Train, pin, change something, and do it again. Test losses are solid lines and training
          losses dashed.
        </p>
      </div>
      {all.length > 0 && (
        <div class="columns">
          <LineChart title="Pinned runs" series={series} xLabel="Epoch" />
          <Differences all={all} />
        </div>
      )}
    </>
  );
}
