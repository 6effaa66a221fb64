// Paints the links and every neuron's heat map onto one canvas, which is what keeps a frame cheap.
import { signColour, toImage } from '../ui/palette';
import type { Layout } from './layout';
import type { Frame, Scene } from './run';

const atlas = new OffscreenCanvas(1, 1);

function paintLinks(
  context: CanvasRenderingContext2D,
  layout: Layout,
  weights: Float32Array,
): void {
  layout.paths.forEach((path, link) => {
    const weight = weights[link];
    const gone = Number.isNaN(weight);
    const strength = gone ? 0 : Math.min(1, Math.abs(weight) / 2.5);
    context.setLineDash(gone ? [2, 5] : []);
    context.strokeStyle = gone ? '#8893a5' : signColour(weight);
    context.globalAlpha = gone ? 0.6 : 0.22 + 0.68 * Math.sqrt(strength);
    context.lineWidth = 0.8 + 5 * strength;
    context.stroke(path);
  });
  context.setLineDash([]);
  context.globalAlpha = 1;
}

export function paintNetwork(
  canvas: HTMLCanvasElement,
  layout: Layout,
  { diagram }: Scene,
  frame: Frame,
  lit: string[],
): void {
  const context = canvas.getContext('2d')!;
  const { size, places } = layout;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, layout.width, layout.height);
  paintLinks(context, layout, frame.weights);
  diagram.links.forEach(({ from, to }, link) => {
    if (!lit.includes(`${from}-${to}`)) return;
    for (const [colour, width] of [
      ['#f2b300', 9],
      [signColour(frame.weights[link]), 2],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(layout.paths[link]);
    }
  });

  const { side } = frame.neurons;
  const image = toImage(frame.neurons, 0.85);
  if (atlas.width !== side || atlas.height < image.height)
    [atlas.width, atlas.height] = [side, image.height];
  atlas.getContext('2d')!.putImageData(image, 0, 0);
  diagram.neurons.forEach(({ name }, picture) => {
    const { x, y } = places.get(name)!;
    const box = [x - size / 2 + 1, y - size / 2 + 1, size - 2, size - 2] as const;
    context.clearRect(...box);
    context.drawImage(atlas, 0.5, picture * side + 0.5, side - 1, side - 1, ...box);
  });
}
