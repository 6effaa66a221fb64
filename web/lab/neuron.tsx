// One neuron: its formula with its present numbers, and the links into it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Option, Select, TextBox } from '../ui/fields';
import { showNumber } from '../ui/format';
import type { Chosen } from './network';
import { tinker, tinkering, useLive } from './run';
import { chosenWeight, editWires, isLocked } from './state';
import { openTool } from './toolbox';

interface Incoming {
  from: string;
  label: string;
  weight: number;
  state: 'live' | 'cut' | 'dead';
  skips: boolean;
}

interface Neuron {
  name: string;
  function: string;
  previous: string;
  next: string;
  bias: number;
  links: Incoming[];
  skippable: { from: string; label: string }[];
}

const pageSize = 16;

function formulaOf({ name, bias, links, function: bend }: Neuron): string {
  const alive = links.filter(({ state }) => state === 'live');
  const terms = alive
    .slice(0, pageSize)
    .map(
      ({ weight, label }) => ` ${weight < 0 ? '−' : '+'} ${showNumber(Math.abs(weight))}·${label}`,
    );
  const sum = `${showNumber(bias).replace('-', '−')}${terms.join('')}${alive.length > pageSize ? ' + …' : ''}`;
  return `${name} = ${bend === 'linear' ? sum : `${bend}(${sum})`}`;
}

function Value({
  name,
  label,
  value,
}: {
  name: string;
  label: string;
  value: number;
}): JSX.Element {
  const inspect = (): void => {
    chosenWeight.value = name;
    openTool('inspector');
  };
  return (
    <>
      {tinkering.value ? (
        <TextBox
          label={label}
          value={showNumber(value, 4)}
          onCommit={(text) => tinker(text, name)}
        />
      ) : (
        <span class="number">{showNumber(value, 4)}</span>
      )}
      <button class="quiet small" aria-label={`Inspect ${name}`} onClick={inspect}>
        Inspect
      </button>
    </>
  );
}

function LinkRow({
  link,
  to,
  chosen,
}: {
  link: Incoming;
  to: string;
  chosen: boolean;
}): JSX.Element {
  const wire = `${link.from}-${to}`;
  const cut = link.state === 'cut';
  const removes = link.skips && !cut;
  const key = removes ? 'skip' : 'cut';
  const verb = removes ? 'Remove' : cut ? 'Restore' : 'Cut';
  return (
    <li class={chosen ? 'chosen' : undefined}>
      <span class="source">{link.label}</span>
      {link.state === 'live' ? (
        <Value name={wire} label={`Weight ${wire}`} value={link.weight} />
      ) : (
        <span class="number muted">{link.state}</span>
      )}
      <button
        class="small"
        aria-label={`${verb} ${wire}`}
        disabled={isLocked(key)}
        onClick={() => editWires(key, wire, verb === 'Cut')}
      >
        {verb}
      </button>
    </li>
  );
}

interface Props {
  chosen: Chosen;
  onChoose(chosen: Chosen | undefined): void;
}

export function NeuronPanel({ chosen, onChoose }: Props): JSX.Element | null {
  const neuron = useLive<Neuron | null>('live.neuron', { name: chosen.neuron }).value;
  const [listed, setListed] = useState(pageSize);
  if (!neuron) return null;
  const { name, links, skippable } = neuron;
  return (
    <section class="neuron-panel stack" aria-label={`About neuron ${name}`}>
      <div class="row apart">
        <h3>Neuron {name}</h3>
        <span class="row">
          <button
            class="small"
            aria-label="Previous neuron"
            onClick={() => onChoose({ neuron: neuron.previous })}
          >
            ↑
          </button>
          <button
            class="small"
            aria-label="Next neuron"
            onClick={() => onChoose({ neuron: neuron.next })}
          >
            ↓
          </button>
          <button class="small" onClick={() => onChoose(undefined)}>
            Close
          </button>
        </span>
      </div>
      <p class="mono">{formulaOf(neuron)}</p>
      <ul>
        <li>
          <span class="source">bias</span>
          <Value name={name} label={`Bias of ${name}`} value={neuron.bias} />
        </li>
        {links.slice(0, listed).map((link) => (
          <LinkRow key={link.from} link={link} to={name} chosen={link.from === chosen.from} />
        ))}
      </ul>
      <div class="row">
        {links.length > listed && (
          <button class="small" onClick={() => setListed(4 * listed)}>
            Show more of its {links.length} links
          </button>
        )}
        {skippable.length > 0 && (
          <Select
            aria-label="Add a skip link"
            value=""
            options={[
              ['', 'Add a skip link from…'],
              ...skippable.map(({ from, label }): Option<string> => [from, label]),
            ]}
            disabled={isLocked('skip')}
            onChoose={(from) => editWires('skip', `${from}-${name}`, true)}
          />
        )}
        {!tinkering.value && <span class="fine">Turn on Tinker to edit the numbers.</span>}
      </div>
    </section>
  );
}
