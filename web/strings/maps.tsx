// What a network has learned about each input.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Menu, type Option } from '../ui/fields';
import { LetterMap, shade } from './letter_map';
import { trackName } from './probe';
import { mappedGroup, type ModelRequest } from './state';
import type { InputGroup, NetworkView } from './types';
import { useAnswer } from './use_answer';

const pageSize = 4;

interface Props {
  request: ModelRequest & { step: number };
  network: NetworkView;
}

interface RowProps {
  title: string;
  names: string[];
  network: NetworkView;
  group: InputGroup;
  /** The maps of the names from `first` on. */
  useMaps: (first: number) => number[][];
}

function MapRow({ title, names, network, group, useMaps }: RowProps): JSX.Element {
  const [page, setPage] = useState(0);
  const first = page < names.length ? page : 0;
  const maps = useMaps(first).slice(0, Math.min(pageSize, names.length - first));
  const pages = names.flatMap((name, place): Option<number>[] =>
    place % pageSize === 0 ? [[place, name]] : [],
  );
  return (
    <div class="stack strings-tight">
      <div class="row bottom apart">
        <h4>{title}</h4>
        {pages.length > 1 && <Menu label="From" value={first} options={pages} onChoose={setPage} />}
      </div>
      <div class="strings-maps">
        {maps.map((values, place) => (
          <LetterMap
            key={place}
            title={names[first + place] ?? ''}
            network={network}
            group={group}
            values={values}
          />
        ))}
      </div>
    </div>
  );
}

export function Maps({ request, network }: Props): JSX.Element | null {
  const [weights, setWeights] = useState(false);
  const group = network.groups.find(({ key }) => key === mappedGroup.value) ?? network.groups[0];
  if (!group) return null;
  const schemes = network.schemes.slice(0, network.importance.length).map((name) => `For ${name}`);
  const shared = { network, group };
  const importance = (title: string, maps: number[][]): JSX.Element => (
    <MapRow
      key={title}
      {...shared}
      title={title}
      names={schemes}
      useMaps={(first) => maps.slice(first)}
    />
  );
  const rows = network.tracks.map(({ layers, importance: maps }, track) => {
    const [entry] = layers;
    const title = trackName(network, track);
    if (!weights || !entry) return importance(title, maps);
    const neurons = Array.from({ length: entry.width }, (_, index) => `Into neuron ${index + 1}`);
    const useWeights = (first: number): number[][] =>
      useAnswer<number[][]>('weights', { ...request, layer: entry.layer, first, count: pageSize })
        .value ?? [];
    const names = layers.length === 1 ? schemes : neurons;
    return <MapRow key={track} {...shared} title={title} names={names} useMaps={useWeights} />;
  });
  return (
    <section class="card stack">
      <h3>What it has learned</h3>
      <div class="row bottom">
        <Menu
          label="Show"
          value={weights ? 'Weights' : 'Importance'}
          options={['Importance', 'Weights']}
          onChoose={(value) => setWeights(value === 'Weights')}
        />
        <Menu
          label="Inputs"
          value={group.key}
          options={network.groups.map(({ key, label }) => [key, label])}
          onChoose={(key) => (mappedGroup.value = key)}
        />
        <span class="fine strings-legend">
          against
          {[-1, -0.5, 0, 0.5, 1].map((value) => (
            <i key={value} style={{ background: shade(value) }} />
          ))}
          for
        </span>
      </div>
      <p class="fine prose">
        {weights
          ? 'The weights from the inputs into the first layer of each track.'
          : 'Olden’s importance multiplies the weights along each path from an input to a scheme, and adds up the paths. It ignores biases and activations, so a silent track still has a map.'}{' '}
        Each track has its own scale.
        {group.count === 26 * 26 && ' A pair’s first letter names its row.'}
      </p>
      <div class="columns">
        {!weights && network.tracks.length > 1 && importance('All tracks', network.importance)}
        {rows}
      </div>
    </section>
  );
}
