import type { JSX } from 'preact';
import type { Metric, Plane } from '../core/types';
import { LineChart, type Series, seriesOfCurve } from '../ui/chart';
import { Field } from '../ui/fields';
import { showLoss, showShare } from '../ui/format';
import { OutputMap } from '../ui/map';
import { Control } from './control';
import { choosePair, enlarged, frame, pair, scene, seek } from './run';
import { chosenTool, inspected, isHidden, isOn, marks, seedCurve, shown, valueOf } from './state';

// As on the Playground, hiding the training share hides what is measured on the test points.
const showsTest = (): boolean => !isHidden('percTrainData');
const testName = (): string => (shown.value?.preset === 'softmax' ? 'Holdout' : 'Test');

function Scores(): JSX.Element {
  const { metrics } = frame.value!;
  const score = (name: string, loss: Metric, accuracy: Metric): JSX.Element => (
    <div class="stat">
      <dt>{name} loss</dt>
      <dd>
        <span id={loss}>{showLoss(metrics[loss])}</span>
        {metrics[accuracy] !== null && (
          <small>
            {' '}
            <span id={accuracy}>{showShare(metrics[accuracy], 1)}</span> right
          </small>
        )}
      </dd>
    </div>
  );
  return (
    <dl class="scores">
      {showsTest() && score(testName(), 'test_loss', 'test_accuracy')}
      {score('Training', 'train_loss', 'train_accuracy')}
    </dl>
  );
}

function LiveMap({ plane }: { plane: Plane }): JSX.Element {
  return (
    <OutputMap
      title="Output map"
      plane={plane}
      picture={frame.value!.map}
      showTest={isOn('showTestData')}
      discrete={isOn('discretize')}
      marked={inspected.value?.position}
    />
  );
}

function Axes({ plane }: { plane: Plane }): JSX.Element | null {
  if (shown.value!.preset !== 'table') return null;
  const held = plane.held
    .slice(0, 6)
    .map(({ name, value }) => `${name} ${value}`)
    .join(', ');
  return (
    <>
      <div class="scores">
        {['Across', 'Up'].map((label, axis) => (
          <Field key={label} label={label}>
            {(id) => (
              <select
                id={id}
                value={Math.min(pair.value[axis], plane.columns.length - 1)}
                onChange={(event) =>
                  choosePair(pair.value.with(axis, event.currentTarget.selectedIndex))
                }
              >
                {plane.columns.map((name, index) => (
                  <option key={index} value={index}>
                    {name}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
      </div>
      {plane.note && (
        <p class="fine">
          {plane.note} Held: {held}
          {plane.held.length > 6 && ', …'}.
        </p>
      )}
    </>
  );
}

function LossChart(): JSX.Element {
  const { history, step, furthest } = frame.value!;
  const perEpoch = scene.value!.steps_per_epoch;
  const byUpdates = valueOf('updates') !== '';
  const scale = byUpdates ? perEpoch : 1;
  const own: Series[] = [
    { name: 'Training', colour: 'var(--train)', x: history.epochs, y: history.train_loss },
  ];
  if (showsTest())
    own.push({ name: testName(), colour: 'var(--test)', x: history.epochs, y: history.test_loss });
  if (seedCurve.value)
    own.unshift({
      ...seriesOfCurve(seedCurve.value, 'test_loss', 'var(--good)', '16 seeds'),
      dashed: true,
    });
  const series = byUpdates
    ? own.map((line) => ({ ...line, x: Float32Array.from(line.x, (epoch) => epoch * scale) }))
    : own;
  const levels = ['First', 'Second', 'Third']
    .map((level) => Number(valueOf(`goalTestLossMinThreshold${level}`)))
    .flatMap((y) => (y > 0 ? { y, label: `goal ${y}` } : []));
  const span = marks.value.epochs;
  return (
    <div>
      <LineChart
        title="Loss"
        series={series}
        xLabel={byUpdates ? 'updates' : 'epochs'}
        height={150}
        xReach={span ? span[1] * scale : 10}
        levels={levels}
        span={span && [span[0] * scale, span[1] * scale]}
        cursor={step < furthest ? (step / perEpoch) * scale : undefined}
        onPick={(at) => seek(byUpdates ? at : Math.round(at) * perEpoch)}
      />
      <input
        type="range"
        aria-label="Go back in the run"
        aria-valuetext={`${byUpdates ? 'update' : 'epoch'} ${Math.round((step / perEpoch) * scale)}`}
        max={Math.ceil((furthest / perEpoch) * scale)}
        value={Math.ceil((step / perEpoch) * scale)}
        disabled={furthest === 0}
        onInput={(event) => seek((event.currentTarget.valueAsNumber * perEpoch) / scale)}
      />
    </div>
  );
}

function openDoctor(): void {
  chosenTool.value = 'doctor';
  document.getElementById('tools')!.scrollIntoView();
}

export function OutputCard({ offersDoctor }: { offersDoctor: boolean }): JSX.Element {
  const plane = scene.value?.plane;
  return (
    <section class="card stack output" aria-labelledby="output-title">
      <div class="row apart">
        <h2 id="output-title">Output</h2>
        {enlarged.value && <span class="badge">Showing {enlarged.value.label}</span>}
        {offersDoctor && !enlarged.value && (
          <button class="small" onClick={openDoctor}>
            Not learning? Ask the doctor
          </button>
        )}
      </div>
      {plane && (
        <>
          <Scores />
          <LiveMap plane={plane} />
          <div class="row">
            <Control name="showTestData" />
            <Control name="discretize" />
          </div>
          <LossChart />
          <Axes plane={plane} />
        </>
      )}
    </section>
  );
}
