// The controls that add and remove layers and neurons.
import type { JSX } from 'preact';
import { TextBox } from '../ui/fields';
import { plural } from '../ui/format';
import { editAll, isHidden, isLocked, shown } from './state';

function reshape(change: (shape: number[]) => (number | string)[]): void {
  void editAll(({ shape }) => [{ key: 'networkShape', value: change(shape).join(',') }]);
}

interface StepperProps {
  what: string;
  count: number;
  least: number;
  most: number;
  onStep(step: number): void;
}

function Stepper({ what, count, least, most, onStep }: StepperProps): JSX.Element | null {
  if (isHidden('numHiddenLayers')) return null;
  const locked = isLocked('networkShape');
  return (
    <span class="stepper">
      <button
        class="small"
        aria-label={`Remove ${what}`}
        disabled={locked || count <= least}
        onClick={() => onStep(-1)}
      >
        −
      </button>
      <button
        class="small"
        aria-label={`Add ${what}`}
        disabled={locked || count >= most}
        onClick={() => onStep(1)}
      >
        +
      </button>
    </span>
  );
}

export function LayerCount(): JSX.Element {
  const { shape, most_layers } = shown.value!;
  const step = (by: number): void =>
    reshape((now) => (by < 0 ? now.slice(0, -1) : [...now, now.at(-1) ?? 2]));
  return (
    <span class="row">
      <Stepper
        what="a hidden layer"
        count={shape.length}
        least={0}
        most={most_layers}
        onStep={step}
      />
      {plural(shape.length, 'hidden layer')}
    </span>
  );
}

export function NeuronCount({
  layer,
  width,
  brief,
}: {
  layer: number;
  width: number;
  brief: boolean;
}): JSX.Element {
  const resize = (change: (count: number) => number | string): void =>
    reshape((now) => now.map((count, index) => (index === layer - 1 ? change(count) : count)));
  return (
    <>
      <span class="neuron-count">
        {isHidden('numHiddenLayers') ? (
          width
        ) : (
          <TextBox
            label={`Neurons in layer ${layer}`}
            value={`${width}`}
            disabled={isLocked('networkShape')}
            onCommit={(text) => text.trim() && resize(() => text)}
          />
        )}
        {!brief && (width === 1 ? ' neuron' : ' neurons')}
      </span>
      <Stepper
        what={`a neuron in layer ${layer}`}
        count={width}
        least={1}
        most={shown.value!.most_neurons}
        onStep={(by) => resize((count) => Math.max(1, count + by))}
      />
    </>
  );
}
