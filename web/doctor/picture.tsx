import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Points } from '../core/types';
import { LineChart, seriesOfCurve } from '../ui/chart';
import { OutputMap } from '../ui/map';
import { showMetric } from '../ui/metrics';
import type { Picture, PlainPoints } from './types';

function toPoints({ x, y, target, count }: PlainPoints): Points {
  const floats = (values: (number | null)[]): Float32Array =>
    Float32Array.from(values, (value) => value ?? NaN);
  return { x: floats(x), y: floats(y), target: floats(target), count };
}

export function Boundary({
  title,
  picture,
}: {
  title: string;
  picture: Picture;
}): JSX.Element | null {
  const { plane, map } = picture;
  const drawn = useMemo(
    () =>
      plane && {
        plane: { ...plane, train: toPoints(plane.train), test: toPoints(plane.test) },
        picture: map && { side: map.side, cells: Uint8Array.from(map.cells) },
      },
    [picture],
  );
  return drawn ? <OutputMap title={title} {...drawn} showTest /> : null;
}

interface CurveProps {
  title: string;
  picture: Picture;
  baseline?: number;
  span?: [number, number];
  /** The least top of the axis, so that two charts can share it. */
  top?: number;
}

export function LossCurves({ title, picture, baseline, span, top = 0 }: CurveProps): JSX.Element {
  const { curve, seeds } = picture;
  return (
    <LineChart
      title={title}
      xLabel={seeds > 1 ? `Epoch (median and middle half of ${seeds} seeds)` : 'Epoch'}
      height={190}
      yRange={[0, top]}
      span={span}
      levels={baseline === undefined ? [] : [{ y: baseline, label: 'learning nothing' }]}
      series={[
        { ...seriesOfCurve(curve, 'train_loss', 'var(--train)', 'Training'), dashed: true },
        seriesOfCurve(curve, 'test_loss', 'var(--test)', 'Test'),
      ]}
    />
  );
}

interface Side {
  title: string;
  picture: Picture;
  badge?: ComponentChildren;
}

/** Two setups on the link's own seed, with their losses on one scale unless one has blown up. */
export function BeforeAndAfter({ sides }: { sides: Side[] }): JSX.Element {
  const tops = sides.map(({ picture }) =>
    Math.max(
      ...[...picture.curve.train_loss, ...picture.curve.test_loss].map(
        ({ upper_quartile }) => upper_quartile ?? 0,
      ),
    ),
  );
  const top = Math.max(...tops) < 10 * Math.min(...tops) ? Math.max(...tops) : 0;
  return (
    <div class="doctor-sides">
      {sides.map(({ title, picture, badge }) => (
        <div key={title} class="stack doctor-side">
          <div>
            <div class="row">
              <strong>{title}</strong>
              {badge}
            </div>
            <p class="fine">Test loss on this seed: {showMetric(picture.own_seed, 'test_loss')}</p>
          </div>
          <Boundary title={`Output ${title.toLowerCase()}`} picture={picture} />
          <LossCurves title={`Loss ${title.toLowerCase()}`} picture={picture} top={top} />
        </div>
      ))}
    </div>
  );
}
