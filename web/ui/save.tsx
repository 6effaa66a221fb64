import type { JSX } from 'preact';

export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const address = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

const painted = [
  'fill',
  'stroke',
  'stroke-width',
  'font-size',
  'font-family',
  'opacity',
  'paint-order',
];

/** A figure's SVG with its colours written in, and with the heat map that lies under it. */
function standalone(figure: HTMLElement): SVGSVGElement {
  const svg = figure.querySelector('svg')!;
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  svg.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of painted) copies[index].setAttribute(name, style.getPropertyValue(name));
  });
  const under = (tag: string, attributes: Record<string, string | number>): void => {
    const element = document.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    copy.prepend(element);
  };
  const canvas = figure.querySelector('canvas');
  if (canvas) {
    const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = canvas;
    under('image', { href: canvas.toDataURL(), x, y, width, height });
  }
  under('rect', {
    width: '100%',
    height: '100%',
    fill: getComputedStyle(figure).getPropertyValue('--panel'),
  });
  copy.setAttribute('width', `${svg.clientWidth}`);
  copy.setAttribute('height', `${svg.clientHeight}`);
  return copy;
}

async function save(figure: HTMLElement, name: string, format: 'SVG' | 'PNG'): Promise<void> {
  const text = new XMLSerializer().serializeToString(standalone(figure));
  if (format === 'SVG') return download(`${name}.svg`, text, 'image/svg+xml');
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(3 * image.width, 3 * image.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(`${name}.png`, await canvas.convertToBlob(), 'image/png');
}

/** Saves the <figure> that it stands in. */
export function SaveFigure({ name }: { name: string }): JSX.Element {
  return (
    <span class="save">
      {(['SVG', 'PNG'] as const).map((format) => (
        <button
          key={format}
          class="quiet small"
          aria-label={`Save ${name} as ${format}`}
          onClick={(event) => save(event.currentTarget.closest('figure')!, name, format)}
        >
          {format}
        </button>
      ))}
    </span>
  );
}
