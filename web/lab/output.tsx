import type { JSX } from 'preact';
import type { Metric, Plane } from '../core/types';
import { LineChart, type Series, seriesOfCurve } from '../ui/chart';
import { Menu } from '../ui/fields';
import { showLoss, showShare } from '../ui/format';
import { partsOfGoal } from '../ui/goal';
import { OutputMap } from '../ui/map';
import { isLoss } from '../ui/metrics';
import { Stat } from '../ui/stat';
import { Control } from './control';
import { choosePair, enlarged, frame, scene, seek } from './run';
import {
  diagnosisWanted,
  binding,
  inspected,
  isHidden,
  isOn,
  marks,
  seedCurve,
  shown,
  valueOf,
} from './state';
import { openTool } from './toolbox';

// As on the Playground, hiding the training share hides what is measured on the test points.
const showsTest = (): boolean => !isHidden('percTrainData');
const testName = (): string => (shown.value?.preset === 'softmax' ? 'Holdout' : 'Test');

function Scores(): JSX.Element {
  const { metrics } = frame.value!;
  const score = (name: string, loss: Metric, accuracy: Metric): JSX.Element => (
    <Stat
      name={`${name} loss`}
      id={loss}
      note={
        metrics[accuracy] !== null && (
          <>
            <span id={accuracy}>{showShare(metrics[accuracy])}</span> right
          </>
        )
      }
    >
      {showLoss(metrics[loss])}
    </Stat>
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
          <Menu
            key={label}
            label={label}
            value={plane.pair[axis]}
            options={[...plane.columns.entries()]}
            onChoose={(column) => choosePair(plane.pair.with(axis, column))}
          />
        ))}
      </div>
      {plane.note && (
        <details class="fine">
          <summary>The other inputs are held still</summary>
          {plane.note} Held: {held}
          {plane.held.length > 6 ? ', …' : '.'}
        </details>
      )}
    </>
  );
}

/** The bounds on a loss that the challenge or the link sets. */
function goalLevels(): { y: number; label: string }[] {
  const goal = binding.value.challenge?.file.goal;
  const bounds = goal
    ? [goal]
        .flat()
        .map(partsOfGoal)
        .flatMap(({ metric, bound }) => (isLoss(metric) ? bound : []))
    : ['First', 'Second', 'Third'].map((level) => valueOf(`goalTestLossMinThreshold${level}`));
  return bounds.map(Number).flatMap((y) => (y > 0 ? { y, label: `goal ${y}` } : []));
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
  const span = marks.value.epochs;
  return (
    <div>
      <LineChart
        title="Loss"
        series={series}
        xLabel={byUpdates ? 'Update' : 'Epoch'}
        height={150}
        xReach={span ? span[1] * scale : 10}
        levels={goalLevels()}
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

function askDoctor(): void {
  diagnosisWanted.value = true;
  openTool('doctor');
}

export function OutputCard({ offersDoctor }: { offersDoctor: boolean }): JSX.Element {
  const plane = scene.value?.plane;
  return (
    <section class="card stack output" aria-labelledby="output-title">
      <div class="row apart">
        <h2 id="output-title">Output</h2>
        {enlarged.value && <span class="badge">Showing {enlarged.value.label}</span>}
        {offersDoctor && !enlarged.value && (
          <button class="small" onClick={askDoctor}>
            Not learning? Ask the doctor
          </button>
        )}
      </div>
      {plane && (
        <>
          <Scores />
          <LiveMap plane={plane} />
          <Axes plane={plane} />
          <div class="row">
            <Control name="showTestData" />
            <Control name="discretize" />
          </div>
          <LossChart />
        </>
      )}
    </section>
  );
}
