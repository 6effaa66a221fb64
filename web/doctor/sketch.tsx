import type { JSX } from 'preact';
import { shorten, showNumber } from '../ui/format';
import { useWidth } from '../ui/use_width';
import type { SketchedLayer } from './types';

interface Props {
  layers: SketchedLayer[];
  marked: string[];
  /** One for each layer after the inputs. */
  gradients: (number | null)[];
}

const rowHeight = 22;
const letterWidth = 6.5;
const mostLetters = 18;

/** The network in outline, with a finding's neurons marked and the gradient under each layer. */
export function Sketch({ layers, marked, gradients }: Props): JSX.Element {
  const [figure, width] = useWidth<HTMLElement>();
  const rows = Math.max(3, ...layers.map(({ neurons }) => neurons.length + 1));
  const letters = Math.min(
    mostLetters,
    Math.max(9, ...layers[0].neurons.map(({ label }) => label.length)),
  );
  const left = 12 + letterWidth * letters;
  const gap = (Math.max(width, 200) - left - 30) / (layers.length - 1);
  const x = (layer: number): number => left + layer * gap;
  const y = (layer: number, index: number): number =>
    rowHeight * (index + (rows - layers[layer].neurons.length) / 2);
  const links = layers
    .slice(1)
    .flatMap(({ neurons }, from) =>
      neurons.flatMap((_, target) =>
        layers[from].neurons.map(
          (_, source) => `M${x(from)} ${y(from, source)}L${x(from + 1)} ${y(from + 1, target)}`,
        ),
      ),
    );
  const bottom = rows * rowHeight;
  const labelled = gradients.length > 0 && gap > 40;
  return (
    <figure class="figure" ref={figure}>
      <svg
        height={bottom + 20}
        role="img"
        aria-label={`The network, with ${marked.length} neurons marked`}
      >
        <path class="grid" d={links.join('')} fill="none" />
        {layers.map(({ neurons, width: all }, layer) => (
          <g key={layer} transform={`translate(${x(layer)} 0)`}>
            {neurons.map(({ name, label }, index) => (
              <g key={name} transform={`translate(0 ${y(layer, index)})`}>
                <circle
                  r="7"
                  class={marked.includes(name) ? 'doctor-neuron marked' : 'doctor-neuron'}
                />
                <text x="-12" dy="0.32em" text-anchor="end">
                  {shorten(label, letters)}
                </text>
              </g>
            ))}
            {all > neurons.length && (
              <text y={bottom - 6} text-anchor="middle">
                +{all - neurons.length}
              </text>
            )}
            {labelled && (
              <text y={bottom + 12} x={layer === 0 ? -20 : 0} text-anchor="middle">
                {layer === 0 ? 'first gradients' : showNumber(gradients[layer - 1], 1)}
              </text>
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}
