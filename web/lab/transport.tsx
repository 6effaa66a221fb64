// The bar above the lab: the buttons that run it, and the settings of training.
import './transport.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf, navigate, viewOfLink } from '../shell/route';
import { CopyButton } from '../ui/buttons';
import { Field, Menu, TextBox } from '../ui/fields';
import { showCount } from '../ui/format';
import { Stat } from '../ui/stat';
import { wordFor } from '../ui/words';
import { Control } from './control';
import {
  chosenSpeed,
  frame,
  pause,
  play,
  playing,
  reset,
  runTo,
  scene,
  speed,
  type SpeedName,
  speeds,
  stepOnce,
} from './run';
import { editError, isHidden, openLink, shown, valueOf } from './state';

const folded = [
  'optimizer',
  'momentum',
  'l1Ratio',
  'init',
  'initDeviation',
  'order',
  'head',
  'split',
  'scale',
  'networkShape',
  'epochs',
  'updates',
  'seed',
  'initZero',
];

function openPasted(link: string): void {
  const view = viewOfLink(link);
  if (view) navigate(view, `#${link.trim().replace(/^[^#]*#/, '')}`);
  else void openLink(link);
}

function Counter({ unit }: { unit: 'update' | 'epoch' }): JSX.Element {
  const step = frame.value?.step ?? 0;
  const count = unit === 'update' ? step : step / (scene.value?.steps_per_epoch ?? 1);
  return (
    <dl class="counter">
      <Stat name={wordFor(unit)} id="counter">
        {showCount(count)}
      </Stat>
    </dl>
  );
}

function RunTo({ unit }: { unit: 'update' | 'epoch' }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const target = typed ?? (valueOf(`${unit}s`) || '1000');
  const go = (event: Event): void => {
    event.preventDefault();
    editError.value = /^\d{1,9}$/.test(target.trim())
      ? ''
      : `Run to a whole number of ${unit}s, such as 500.`;
    if (!editError.value)
      void runTo(Number(target) / (unit === 'update' ? scene.value!.steps_per_epoch : 1));
  };
  return (
    <form onSubmit={go}>
      <Field label={`Run to ${unit}`}>
        {(id) => (
          <div class="run-to">
            <input
              id={id}
              inputMode="numeric"
              autocomplete="off"
              value={target}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <button disabled={!scene.value}>Go</button>
          </div>
        )}
      </Field>
    </form>
  );
}

function Buttons({ unit }: { unit: 'update' | 'epoch' }): JSX.Element {
  return (
    <div class="buttons">
      {!isHidden('playButton') && (
        <button class="primary train" onClick={playing.value ? pause : play}>
          <svg width="14" height="16" viewBox="0 0 14 16" fill="currentColor" aria-hidden="true">
            <path d={playing.value ? 'M1 1h4v14H1zM9 1h4v14H9z' : 'M1 0l13 8-13 8z'} />
          </svg>
          {playing.value ? 'Pause' : 'Train'}
        </button>
      )}
      {!isHidden('stepButton') && <button onClick={() => stepOnce(unit)}>One {unit}</button>}
      {!isHidden('resetButton') && <button onClick={reset}>Reset</button>}
    </div>
  );
}

export function Transport({
  takesLinks,
  runnable,
}: Record<'takesLinks' | 'runnable', boolean>): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  const { settings, link } = shown.value!;
  const unit = valueOf('updates') ? 'update' : 'epoch';
  const applying = folded.filter(
    (key) => settings[key]?.applies && !(key === 'networkShape' && isHidden('numHiddenLayers')),
  );
  return (
    <section class="card transport" aria-label="Training">
      <fieldset class="running" disabled={!runnable}>
        <Buttons unit={unit} />
        <Counter unit={unit} />
        {!isHidden('playButton') && (
          <>
            <Menu
              label="Speed"
              help="How far the run goes from one picture to the next."
              value={speed()}
              options={Object.entries(speeds).map(([name, { label }]) => [
                name as SpeedName,
                label,
              ])}
              onChoose={(name) => (chosenSpeed.value = name)}
            />
            <RunTo key={unit} unit={unit} />
          </>
        )}
      </fieldset>{' '}
      <div class="method">
        {['learningRate', 'activation', 'regularization', 'regularizationRate'].map((name) => (
          <Control key={name} name={name} />
        ))}
      </div>
      <div class="row links">
        <button class="quiet small" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          <span aria-hidden="true">{unfolded ? '▾' : '▸'}</span> More settings
        </button>
        {takesLinks && (
          <div class="link-entry">
            <TextBox
              value=""
              label="Open a link"
              placeholder="Paste a Playground or nnlab link"
              onCommit={openPasted}
            />
            <CopyButton class="small" text={addressOf('lab', link)}>
              Copy link
            </CopyButton>
          </div>
        )}
      </div>
      {unfolded && (
        <div class="fields folded">
          {applying.map((name) => (
            <Control key={name} name={name} />
          ))}
        </div>
      )}
    </section>
  );
}
