// One string on its way through a network.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { showFixed, showShare } from '../ui/format';
import { Notice, Problem } from '../ui/notice';
import { wordFor } from '../ui/words';
import { LetterMap, shade } from './letter_map';
import type { ModelRequest } from './state';
import type { NetworkView, Probe, Track } from './types';
import { useAnswer } from './use_answer';

export function trackName({ tracks }: NetworkView, track: number): string {
  const hidden = tracks[track]?.layers.slice(0, -1) ?? [];
  const kind = hidden
    .map(({ width, activation }) => `${width} ${wordFor(activation)}`)
    .join(', then ');
  return `Track ${track + 1}: ${kind === '' ? 'direct' : `${kind} neurons`}`;
}

function Encoding({ network, probe }: { network: NetworkView; probe: Probe }): JSX.Element {
  const grid = network.groups.find(({ key }) => key === 'positionLetter');
  const values: number[] = [];
  for (const { input, value } of probe.entries) values[input] = value;
  return (
    <div class="stack strings-tight">
      <h4>
        Encoding: {probe.entries.length} of {network.inputs.length} inputs are on
      </h4>
      {grid && <LetterMap title={grid.label} network={network} group={grid} values={values} />}
      <div class="row">
        {probe.entries
          .filter(({ input }) => input >= (grid?.count ?? 0))
          .map(({ input, value }) => (
            <span key={input} class="badge">
              {network.inputs[input]}
              {value > 1 && ` × ${value}`}
            </span>
          ))}
      </div>
    </div>
  );
}

function Neurons({ outputs }: { outputs: (number | null)[] }): JSX.Element {
  const largest = Math.max(...outputs.map((output) => Math.abs(output ?? 0)));
  const active = outputs.filter((output) => output !== 0).length;
  const summary = `${active} of ${outputs.length} active; the strongest gives ${largest.toFixed(2)}`;
  return (
    <>
      <div class="strings-neurons" role="img" aria-label={summary}>
        {outputs.map((output, index) => (
          <i
            key={index}
            style={{ background: shade((output ?? 0) / (largest || 1)) }}
            title={`Neuron ${index + 1}: ${output?.toFixed(4)}`}
          />
        ))}
      </div>
      <p class="fine">{summary}</p>
    </>
  );
}

function Verdict({ network, probe }: { network: NetworkView; probe: Probe }): JSX.Element {
  const logits = ({ layers }: Track): (number | null)[] =>
    probe.outputs[layers.at(-1)?.layer ?? 0] ?? [];
  const several = network.tracks.length > 1;
  const columns = [...(several ? network.tracks.map(logits) : []), probe.outputs.at(-1) ?? []];
  return (
    <div class="stack strings-tight">
      <h4>Prediction: {network.schemes[probe.choice]}</h4>
      <table class="numbers strings-logits">
        <thead>
          <tr>
            <th>Scheme</th>
            {several && network.tracks.map((_, track) => <th key={track}>Track {track + 1}</th>)}
            <th>Logit</th>
            <th>Chance</th>
          </tr>
        </thead>
        <tbody>
          {network.schemes.map((name, scheme) => (
            <tr key={name} class={scheme === probe.choice ? 'chosen' : ''}>
              <th scope="row">{name}</th>
              {columns.map((column, place) => (
                <td key={place}>{showFixed(column[scheme])}</td>
              ))}
              <td>{showShare(probe.probabilities[scheme] ?? null)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Activations({ network, probe }: { network: NetworkView; probe: Probe }): JSX.Element {
  return (
    <div class="stack">
      {network.tracks.map(({ layers, silent }, track) => (
        <div key={track} class="stack strings-tight">
          <h4>{trackName(network, track)}</h4>
          {layers.slice(0, -1).map(({ layer }) => (
            <Neurons key={layer} outputs={probe.outputs[layer] ?? []} />
          ))}
          {layers.length === 1 && (
            <p class="fine">Each logit adds up the weights of the inputs that are on.</p>
          )}
          {silent > 0.5 && (
            <Notice kind="warning">
              This track gives only zeros on {showShare(silent, 0)} of the test strings.
            </Notice>
          )}
        </div>
      ))}
    </div>
  );
}

interface Props {
  request: ModelRequest & { step: number };
  network: NetworkView;
}

export function StringProbe({ request, network }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const [index, setIndex] = useState(0);
  const drawn = useAnswer<{ text: string; scheme: string }>('draw', { ...request, index }).value;
  const text = typed ?? drawn?.text ?? '';
  const missing = network.length - text.length;
  const { value: probe, error } = useAnswer<Probe>(
    'probe',
    missing > 0 ? undefined : { ...request, text },
  );
  return (
    <section class="card stack">
      <h3>Follow one string</h3>
      <div class="row">
        <input
          class="strings-typed"
          aria-label="A string to try"
          value={text}
          size={network.length + 2}
          maxLength={network.length}
          spellcheck={false}
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button
          onClick={() => {
            setTyped(null);
            setIndex(index + 1);
          }}
        >
          Draw another
        </button>
        <span class="fine">
          {missing > 0 && typed !== null && `Type ${missing} more.`}
          {typed === null &&
            drawn &&
            `Made by scheme ${drawn.scheme}. Type over it to try any string.`}
        </span>
      </div>
      <Problem>{missing <= 0 && error}</Problem>
      {probe && (
        <div class={`columns ${missing > 0 ? 'strings-stale' : ''}`}>
          <Encoding network={network} probe={probe} />
          <Activations network={network} probe={probe} />
          <Verdict network={network} probe={probe} />
        </div>
      )}
    </section>
  );
}
