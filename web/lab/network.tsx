import './network.css';
import { effect } from '@preact/signals';
import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useCall } from '../core/hooks';
import type { Pictures } from '../core/types';
import { ExplainedCheck } from '../ui/fields';
import { shorten, showCount, showNumber } from '../ui/format';
import { Heat } from '../ui/map';
import { useWidth } from '../ui/use_width';
import { type Layout, layOut, type Place } from './layout';
import { NeuronPanel } from './neuron';
import { paintNetwork } from './paint';
import { type DrawnNeuron, enlarged, frame, redraw, type Scene, scene, tinkering } from './run';
import { LayerCount, NeuronCount } from './shape';
import { edit, inspected, isHidden, isLocked, isOn, marks, shown } from './state';

const featureKeys = ['x', 'y', 'xSquared', 'ySquared', 'xTimesY', 'sinX', 'sinY'];

export interface Chosen {
  neuron: string;
  /** The source of a link into it. */
  from?: string;
}

const boxAt = ({ x, y }: Place, size: number): CSSProperties => ({
  left: `${x - size / 2}px`,
  top: `${y - size / 2}px`,
  width: `${size}px`,
  height: `${size}px`,
});

/** While a neuron has the pointer or the focus, the large map shows it. */
function enlarging(neuron: DrawnNeuron | undefined): object {
  const show = (which?: DrawnNeuron) => (): void => {
    enlarged.value = which;
    void redraw();
  };
  return {
    onPointerEnter: show(neuron),
    onFocus: show(neuron),
    onPointerLeave: show(),
    onBlur: show(),
  };
}

function Features({
  now,
  layout,
  keys,
}: {
  now: Scene;
  layout: Layout;
  keys: string[];
}): JSX.Element {
  const reach = shown.value!.preset === 'softmax' ? 1 : 6;
  const pictures = useCall<Record<string, Pictures>>('features', { reach }).value;
  return (
    <>
      {keys.map((key) => {
        const neuron = now.diagram.neurons.find(({ name }) => name === key);
        const { label, help } = shown.value!.settings[key]!;
        return (
          <button
            key={key}
            class="neuron"
            style={boxAt(layout.places.get(key)!, layout.size)}
            aria-label={`Input ${label}`}
            aria-pressed={isOn(key)}
            title={help}
            disabled={isLocked(key)}
            onClick={() => edit(key, `${!isOn(key)}`)}
            {...enlarging(neuron)}
          >
            {!neuron && pictures && <Heat picture={pictures[key]} opacity={0.22} />}
            <span class="name">{label}</span>
          </button>
        );
      })}
    </>
  );
}

/** The inputs' names before them, or the classes after their outputs. */
function Names({ now, layout, layer }: { now: Scene; layout: Layout; layer: number }): JSX.Element {
  const own = now.diagram.neurons.filter((neuron) => neuron.layer === layer);
  return (
    <>
      {own.map(({ name, label, index }) => {
        const text = layer === 0 ? shorten(label, 22) : shorten(now.plane.classes[index], 16);
        return (
          <div key={name} class="named" style={boxAt(layout.places.get(name)!, layout.size)}>
            <span class={layer === 0 ? 'name' : 'name after'}>
              {text.split(/(?<=_)/).flatMap((part, place) => [part, <wbr key={place} />])}
            </span>
          </div>
        );
      })}
    </>
  );
}

interface DiagramProps {
  now: Scene;
  room: number;
  chosen?: Chosen;
  onChoose(chosen: Chosen | undefined): void;
}

function Diagram({ now, room, chosen, onChoose }: DiagramProps): JSX.Element {
  const { widths, neurons, links } = now.diagram;
  const drawn = (key: string): boolean =>
    !isHidden(key) || neurons.some(({ name }) => name === key);
  const features = now.offers_features ? featureKeys.filter(drawn) : undefined;
  const layout = useMemo(() => layOut(now, features, room), [now, features?.join(), room]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pointed, setPointed] = useState<Place & { link: number }>();
  const link = pointed && links[pointed.link];
  const lit = [
    link && `${link.from}-${link.to}`,
    chosen?.from && `${chosen.from}-${chosen.neuron}`,
  ];
  useLayoutEffect(
    () =>
      effect(() => {
        const wires = [...lit, inspected.value?.weight].filter((wire) => wire !== undefined);
        if (scene.value === now) paintNetwork(canvas.current!, layout, now, frame.value!, wires);
      }),
    [layout, lit.join()],
  );

  const linkAt = ({ offsetX: x, offsetY: y }: MouseEvent): number => {
    const context = canvas.current!.getContext('2d')!;
    for (const reach of [3, 10]) {
      context.lineWidth = reach;
      const found = layout.paths.findLastIndex((path) =>
        context.isPointInStroke(path, x * devicePixelRatio, y * devicePixelRatio),
      );
      if (found >= 0) return found;
    }
    return -1;
  };
  const choose = (event: MouseEvent): void => {
    const found = links[linkAt(event)];
    onChoose(found && { neuron: found.to, from: found.from });
  };
  const last = widths.length - 1;
  const size = { width: `${layout.width}px`, height: `${layout.height}px` };
  const isMarked = (name: string): boolean =>
    marks.value.neurons?.includes(name) || inspected.value?.weight === name;
  const weight = link && frame.peek()!.weights[pointed.link];

  return (
    <div class="diagram" style={size}>
      <canvas
        ref={canvas}
        width={layout.width * devicePixelRatio}
        height={layout.height * devicePixelRatio}
        style={{ ...size, cursor: link ? 'pointer' : 'auto' }}
        aria-hidden="true"
        onMouseMove={(event) =>
          setPointed({ x: event.offsetX, y: event.offsetY, link: linkAt(event) })
        }
        onMouseLeave={() => setPointed(undefined)}
        onClick={choose}
      />
      {features && <Features now={now} layout={layout} keys={features} />}
      {widths.map((width, layer) => {
        const own = neurons.filter((neuron) => neuron.layer === layer);
        const left = `${layout.columns[layer]}px`;
        return (
          <div key={layer}>
            <div class="layer-head" style={{ left }}>
              {layer === 0 ? (
                'Inputs'
              ) : layer === last ? (
                'Output'
              ) : (
                <NeuronCount
                  layer={layer}
                  width={width}
                  brief={layout.columns[1] - layout.columns[0] < 115}
                />
              )}
            </div>
            {(layer > 0 || !features) &&
              own.map((neuron) => (
                <button
                  key={neuron.name}
                  class={isMarked(neuron.name) ? 'neuron marked' : 'neuron'}
                  style={boxAt(layout.places.get(neuron.name)!, layout.size)}
                  aria-label={`${layer === 0 ? 'Input' : 'Neuron'} ${neuron.label}`}
                  aria-expanded={layer === 0 ? undefined : chosen?.neuron === neuron.name}
                  title={neuron.label}
                  onClick={() =>
                    onChoose(chosen?.neuron === neuron.name ? undefined : { neuron: neuron.name })
                  }
                  {...enlarging(neuron)}
                />
              ))}
            {width > own.length && (
              <div
                class="layer-head"
                style={{ left, top: `${layout.rowAt(own.length) - layout.size / 2 - 4}px` }}
              >
                +{showCount(width - own.length)}
              </div>
            )}
          </div>
        );
      })}
      {!features && <Names now={now} layout={layout} layer={0} />}
      {widths[last] > 1 && <Names now={now} layout={layout} layer={last} />}
      {link && (
        <div
          class="tip"
          style={{
            left: `${Math.min(pointed.x + 10, layout.width - 190)}px`,
            top: `${pointed.y - 34}px`,
          }}
        >
          {link.from} → {link.to}:{' '}
          {link.cut ? 'cut' : Number.isNaN(weight) ? 'dead' : showNumber(weight)}
        </div>
      )}
    </div>
  );
}

export function NetworkCard(): JSX.Element {
  const [box, room] = useWidth<HTMLDivElement>();
  const [chosen, setChosen] = useState<Chosen>();
  const now = scene.value;
  return (
    <section class="card stack network" aria-labelledby="network-title">
      <div class="row apart">
        <h2 id="network-title">Network</h2>
        <LayerCount />
        <ExplainedCheck
          label="Tinker"
          help="Lets you change a weight or the learning rate in the middle of a run, and carry on. The link cannot replay such a run."
          checked={tinkering.value}
          onChange={(on) => (tinkering.value = on)}
        />
      </div>
      <div class="scrolls" ref={box}>
        {now && room > 0 && <Diagram now={now} room={room} chosen={chosen} onChoose={setChosen} />}
      </div>
      {chosen && <NeuronPanel chosen={chosen} onChoose={setChosen} />}
      {!isOn('hideText') && (
        <p class="fine hint">
          Each square shows what a neuron makes of the plane. Blue is positive and red negative; a
          thicker link has a larger weight. Choose a neuron or a link to read, cut or edit it.
        </p>
      )}
    </section>
  );
}
