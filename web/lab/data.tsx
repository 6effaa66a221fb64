import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import type { Plane } from '../core/types';
import { Lazy } from '../shell/lazy';
import { showCount } from '../ui/format';
import { Help } from '../ui/help';
import { classColour, signColour } from '../ui/palette';
import { wordFor } from '../ui/words';
import { Control } from './control';
import { scene } from './run';
import { edit, isHidden, isLocked, shown, valueOf } from './state';

const loadTablePanel = (): Promise<typeof import('../tables/panel')> => import('../tables/panel');

function Thumbnail({ link }: { link: string }): JSX.Element {
  const plane = useCall<Plane>('plane', { link }).value;
  const dots = new Map<string, string>();
  plane?.train.target.forEach((target, row) => {
    const colour = plane.classes.length ? classColour(target) : signColour(target);
    const [x, y] = [plane.train.x[row], -plane.train.y[row]].map((at) =>
      ((at / plane.axes[0].high) * 30).toFixed(1),
    );
    if (plane.classes.length || Math.abs(target) > 0.15)
      dots.set(colour, `${dots.get(colour) ?? ''}M${x} ${y}h0`);
  });
  return (
    <svg viewBox="-30 -30 60 60" stroke-width="2.600" stroke-linecap="round" aria-hidden="true">
      {[...dots].map(([colour, path]) => (
        <path key={colour} d={path} stroke={colour} />
      ))}
    </svg>
  );
}

function DataSets(): JSX.Element | null {
  const { settings, preset } = shown.value!;
  const setting = [settings.dataset, settings.regDataset].find((each) => each?.applies);
  if (!setting || isHidden('dataset')) return null;
  const { key, menu, value, help } = setting;
  const problem = key === 'regDataset' ? '&problem=regression' : '';
  return (
    <div class="field">
      <div class="field-head">
        Data set <Help about="Data set">{help}</Help>
      </div>
      <div class={`thumbnails ${preset}`} role="group" aria-label="Data set">
        {menu.map((name) => (
          <button
            key={name}
            aria-pressed={name === value}
            disabled={isLocked(key) && name !== value}
            onClick={() => edit(key, name)}
          >
            <Thumbnail link={`preset=${preset}&${key}=${name}&percTrainData=90${problem}`} />
            {wordFor(name)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function DataCard(): JSX.Element {
  const isTable = shown.value!.preset === 'table';
  const plane = scene.value?.plane;
  return (
    <section class="card stack data" aria-labelledby="data-title">
      <h2 id="data-title">Data</h2>
      {isTable && <Lazy load={loadTablePanel} />}
      <DataSets />
      <Control name="problem" />
      <Control name="percTrainData" sliderUnit="%" />
      <Control name="noise" sliderUnit="" />
      <Control name="batchSize" sliderUnit="" />
      <button disabled={isLocked('seed')} onClick={() => edit('seed', Math.random().toFixed(5))}>
        {isTable ? 'New split' : 'New data'}
      </button>
      <p class="fine">
        Seed <code>{valueOf('seed')}</code>
        {plane && (
          <>
            <br />
            {showCount(plane.train.count)} to train on, {showCount(plane.test.count)} to test
          </>
        )}
      </p>
    </section>
  );
}
