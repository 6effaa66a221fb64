// Where the network's neurons and links are drawn.
import type { DrawnNeuron, Scene } from './run';

export interface Place {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  size: number;
  /** The centre of each layer. */
  columns: number[];
  rowAt(index: number): number;
  /** The centre of each neuron by its name, those of features that are off included. */
  places: Map<string, Place>;
  paths: Path2D[];
}

const headHeight = 66;

/** `features` are the rows of the first column, if it offers a choice of them. */
export function layOut(
  { diagram, plane }: Scene,
  features: string[] | undefined,
  room: number,
): Layout {
  const gaps = diagram.widths.length - 1;
  const labelWidth = features ? 46 : 96;
  // Several outputs are named by their classes.
  const longest = Math.max(0, ...plane.classes.map((name) => name.length));
  const margin = diagram.widths[gaps] > 1 ? Math.min(72, 10 + 10 * longest) : 10;
  const size = room < 480 ? 30 : 42;
  const pitch = Math.max(58, (room - labelWidth - size - margin) / gaps);
  const columns = diagram.widths.map((_, layer) => labelWidth + size / 2 + layer * pitch);
  const rowAt = (index: number): number => headHeight + size / 2 + index * (size + 10);
  const placeOf = ({ layer, index }: DrawnNeuron): Place => ({
    x: columns[layer],
    y: rowAt(index),
  });
  const places = new Map(diagram.neurons.map((neuron) => [neuron.name, placeOf(neuron)]));
  features?.forEach((name, index) => places.set(name, { x: columns[0], y: rowAt(index) }));

  const paths = diagram.links.map((link) => {
    const [from, to] = [places.get(link.from)!, places.get(link.to)!];
    const [start, end, middle] = [from.x + size / 2, to.x - size / 2, (from.x + to.x) / 2];
    // A skip link sags, so that it does not hide behind the neurons that it passes.
    const sag = to.x - from.x > 1.5 * pitch ? size * 0.85 : 0;
    return new Path2D(
      `M${start} ${from.y}C${middle} ${from.y + sag} ${middle} ${to.y + sag} ${end} ${to.y}`,
    );
  });
  const lowest = Math.max(rowAt(2), ...[...places.values()].map(({ y }) => y));
  return {
    width: Math.floor(columns[gaps] + size / 2 + margin),
    height: lowest + size / 2 + 32,
    size,
    columns,
    rowAt,
    places,
    paths,
  };
}
