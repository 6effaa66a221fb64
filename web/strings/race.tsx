import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Check, ExplainedCheck, Menu, toggled } from '../ui/fields';
import { showShare } from '../ui/format';
import { Problem } from '../ui/notice';
import { download } from '../ui/save';
import { Examples } from './examples';
import { isChanged } from './model_settings';
import { aboutModel, modelNames } from './models';
import { RaceChart } from './race_chart';
import { bestRates, isStale, race, raced, racers, startRace, trials } from './race_state';
import { inspected, view } from './state';
import { TaskFields } from './task_fields';
import type { ModelName, RaceCurve } from './types';

function RaceControls(): JSX.Element {
  const { running } = race.state.value;
  return (
    <div class="card row bottom strings-controls">
      <TaskFields />
      <Menu
        label="Data sets"
        value={trials.value}
        options={['10', '20', '50', '200']}
        onChoose={(value) => (trials.value = value)}
      />
      <ExplainedCheck
        label="Give each its best rate"
        help="Each model first tries many learning rates on other data sets, and races with the one that ended best. Without this, a race compares rates as much as networks."
        checked={bestRates.value}
        onChange={(on) => (bestRates.value = on)}
      />
      <button
        class="primary"
        disabled={!running && racers.value.length === 0}
        onClick={running ? race.cancel : startRace}
      >
        {running ? 'Stop' : 'Run the race'}
      </button>
      <Examples />
    </div>
  );
}

function Score({ curve }: { curve: RaceCurve }): JSX.Element {
  const reached = curve.examples_to_80;
  return (
    <>
      <p class="strings-score">
        <strong>{showShare(curve.mean)}</strong> ± {(100 * curve.sd).toFixed(1)}
      </p>
      <p class="fine">
        {reached === null ? 'Does not reach 80%' : `80% after ${Math.round(reached)} examples`} ·
        rate {curve.learning_rate}
        {curve.diverged_trials > 0 && ` · ${curve.diverged_trials} diverged, counted as guessing`}
      </p>
    </>
  );
}

function Lane({ name }: { name: ModelName }): JSX.Element {
  const { result, running } = race.state.value;
  const own = result?.models.find(({ model }) => model === name);
  const entered = racers.value.includes(name);

  const waiting = running ? 'Training…' : 'Run the race to see its curve.';
  return (
    <section class="card stack strings-lane" data-model={name} aria-label={aboutModel[name].title}>
      <h3>
        <Check
          checked={entered}
          onChange={(on) => (racers.value = toggled(racers.value, name, on))}
        >
          {aboutModel[name].title}
          {isChanged(name) && ' (changed)'}
        </Check>
      </h3>
      <p class="fine">{aboutModel[name].summary}</p>
      {own && result ? (
        <div class={isStale.value ? 'strings-stale' : ''}>
          <Score curve={own} />
          <RaceChart own={own} result={result} marksPeople={raced.value!.marksPeople} />
        </div>
      ) : (
        <p class="strings-empty">{entered ? waiting : 'Not in this race.'}</p>
      )}
      <button
        onClick={() => {
          inspected.value = name;
          view.value = 'inside';
        }}
      >
        Look inside, or change it
      </button>
    </section>
  );
}

export function Race(): JSX.Element {
  useEffect(() => {
    if (!raced.value) startRace();
  }, []);
  const { result, error, running, label, share } = race.state.value;
  return (
    <>
      <RaceControls />
      <Problem>{error}</Problem>
      <p class="row muted" role="status">
        {running && <progress value={share} aria-label="Race" />}
        {running
          ? label
          : result && isStale.value
            ? 'The settings have changed. Run the race again.'
            : result &&
              `Accuracy on new strings: mean ± standard deviation over ${result.trials} data sets. Grey lines are the other models.`}
      </p>
      <div class="strings-lanes">
        {modelNames.map((name) => (
          <Lane key={name} name={name} />
        ))}
      </div>
      {raced.value?.marksPeople && result && <p class="fine prose">* {result.human.caveat}</p>}
      {result && !running && (
        <p>
          <button onClick={() => download('race.csv', result.csv)}>Save the curves as CSV</button>
        </p>
      )}
    </>
  );
}
