import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Field, TextBox } from '../../ui/fields';
import { showCount, showNumber } from '../../ui/format';
import { Problem } from '../../ui/notice';
import { Table } from '../../ui/table';
import { stepOnce, useLive } from '../run';
import { chosenWeight, inspected } from '../state';

type Term = 'before' | 'rate' | 'data_gradient' | 'penalty_gradient' | 'direction' | 'after';

interface Inspection {
  update: number;
  batch: number[];
  batch_loss: number;
  position: number[];
  example: {
    index: number;
    inputs: number[];
    point?: number[];
    label: string | number;
    logits: number[];
    probabilities?: number[];
    output?: number[];
    loss: number;
  };
  gradient_norms: { layer: string; data: number; penalty: number; total: number }[];
  weight: Record<Term, number> & {
    name: string;
    steepest: boolean;
    direction_rule: string;
    note: string;
  };
}

const list = (numbers: number[]): string =>
  numbers
    .slice(0, 12)
    .map((number) => showNumber(number, 5))
    .join(', ') + (numbers.length > 12 ? ', …' : '');

function Arithmetic({ weight }: Pick<Inspection, 'weight'>): JSX.Element {
  const term = (name: Term): JSX.Element => (
    <span>
      <small>{name.replace('_', ' ')}</small>
      <b class="mono" data-term={name}>
        {showNumber(weight[name], 7)}
      </b>
    </span>
  );
  const gradient = (
    <>
      {term('data_gradient')} + {term('penalty_gradient')}
    </>
  );
  return (
    <div class="stack">
      <h3>
        {weight.name.includes('-') ? 'Weight' : 'Bias of'} {weight.name}
        {weight.steepest && ', which has the largest gradient'}
      </h3>
      {weight.direction_rule && <p class="arithmetic">g = {gradient}</p>}
      {weight.direction_rule && <p>The direction is {weight.direction_rule}.</p>}
      <p class="arithmetic">
        {term('after')} = {term('before')} − {term('rate')} ×{' '}
        {weight.direction_rule ? term('direction') : <span class="bracket">({gradient})</span>}
      </p>
      {weight.note && <p>{weight.note}</p>}
    </div>
  );
}

function Example({ update, batch, batch_loss, example }: Inspection): JSX.Element {
  const facts = {
    Example: `number ${example.index}, ringed on the map`,
    [example.point ? 'Coordinates' : 'Inputs']: list(example.point ?? example.inputs),
    Label: typeof example.label === 'number' ? showNumber(example.label, 5) : example.label,
    [example.logits.length > 1 ? 'Logits' : 'Sum']: list(example.logits),
    [example.probabilities ? 'Probabilities' : 'Output']: list(
      example.probabilities ?? example.output ?? [],
    ),
    Loss: showNumber(example.loss, 5),
  };
  return (
    <div class="stack">
      <h3>Just before update {showCount(update)}</h3>
      {batch.length > 1 && (
        <p class="muted">
          The gradient is the mean over {batch.length} examples, whose mean loss was{' '}
          {showNumber(batch_loss, 5)}. This is the last of them.
        </p>
      )}
      <dl class="facts">
        {Object.entries(facts).map(([name, text]) => [
          <dt key={name}>{name}</dt>,
          <dd key={`${name}:`}>{text}</dd>,
        ])}
      </dl>
    </div>
  );
}

export default function Inspector(): JSX.Element {
  const { value: step, error } = useLive<Inspection | null>('live.inspect', {
    weight: chosenWeight.value,
  });
  useEffect(() => {
    inspected.value = step ? { weight: step.weight.name, position: step.position } : undefined;
    return () => void (inspected.value = undefined);
  }, [step]);
  return (
    <>
      <div class="row bottom">
        <button class="primary" onClick={() => stepOnce('update')}>
          Make one update
        </button>
        <Field
          label="Weight to follow"
          help="A link by its ends, such as x-h1.2, or a bias by its neuron, such as h1.2. You can also choose one in the network. Left empty, it is the weight with the largest gradient."
        >
          {(id) => (
            <TextBox
              id={id}
              value={chosenWeight.value}
              placeholder="the steepest"
              onCommit={(text) => (chosenWeight.value = text.trim())}
            />
          )}
        </Field>
      </div>
      <Problem>{error}</Problem>
      {!step && !error && <p class="muted">Make an update, and its arithmetic appears here.</p>}
      {step && (
        <>
          <Arithmetic weight={step.weight} />
          <div class="columns">
            <Example {...step} />
            <Table
              label="Gradient norms"
              headings={['Gradient norm', 'Data', 'Penalty', 'Total']}
              rows={step.gradient_norms.map(({ layer, data, penalty, total }) => [
                layer,
                ...[data, penalty, total].map((norm) => showNumber(norm, 4)),
              ])}
            />
          </div>
        </>
      )}
    </>
  );
}
