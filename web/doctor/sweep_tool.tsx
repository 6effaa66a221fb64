import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { desk } from '../core/core';
import { useCall, useWork } from '../core/hooks';
import { shown } from '../lab/state';
import { Menu, type Option, Writing } from '../ui/fields';
import { GoalFields, useGoal } from '../ui/goal';
import { WorkProgress } from '../ui/progress';
import { download } from '../ui/save';
import { Elsewhere, runInLab } from './open_run';
import { SweepView } from './sweep_view';
import type { Offer, Sweep } from './types';
import './doctor.css';

interface Axis {
  key: string;
  /** The setting's menu, until something is typed. */
  values?: string;
}

interface AxisProps {
  label: string;
  axis: Axis;
  settings: Offer['settings'];
  optional?: boolean;
  onChange(axis: Axis): void;
}

function AxisFields({ label, axis, settings, optional, onChange }: AxisProps): JSX.Element {
  const help =
    'A list with commas, or a range FROM:TO:COUNT such as 0:50:6. Add :log for steps of equal ratio. Write shapes as 8-8.';
  const options = settings.map(({ key, label }): Option<string> => [key, label]);
  return (
    <div class="doctor-axis">
      <Menu
        label={label}
        value={axis.key}
        options={optional ? [['', 'Nothing'], ...options] : options}
        onChoose={(key) => onChange({ key })}
      />
      {axis.key && (
        <Writing
          label={optional ? 'Its values' : 'Values'}
          help={help}
          value={axis.values}
          onInput={(values) => onChange({ ...axis, values })}
        />
      )}
    </div>
  );
}

export default function SweepTool(): JSX.Element | null {
  const link = shown.value?.link;
  const work = useWork<Sweep>('sweep');
  const offer = useCall<Offer>('doctor.settings', link ? { link } : undefined).value;
  const first = shown.value?.preset === 'table' ? 'networkShape' : 'learningRate';
  const [asked, setAsked] = useState<Axis[]>([{ key: first }, { key: '' }]);
  const [seeds, setSeeds] = useState(16);
  const [goal, setGoal] = useGoal(offer?.goal, offer?.classifies);
  if (!offer) return null;

  const axes = asked.map(({ key, values }): Axis => {
    const setting = offer.settings.find((each) => each.key === key);
    return setting ? { key, values: values ?? setting.values } : { key: '' };
  });
  const start = (event: Event): void => {
    event.preventDefault();
    const texts = axes.filter(({ key }) => key).map(({ key, values }) => `${key}=${values}`);
    work.start({ link, axes: texts, seeds, goal });
  };
  const sweep = work.result;
  const save = async (): Promise<void> =>
    download('sweep.csv', await desk.call<string>('sweep.csv', sweep!), 'text/csv');
  return (
    <div class="stack">
      <div>
        <h2>What does a setting do?</h2>
        <p class="muted">Try its values, each on many seeds. Vary two settings for a heat map.</p>
      </div>
      <form class="stack" onSubmit={start}>
        <div class="columns">
          {axes.map((axis, place) => (
            <AxisFields
              key={place}
              label={place ? 'And vary' : 'Vary'}
              axis={axis}
              optional={place > 0}
              settings={offer.settings}
              onChange={(changed) => setAsked(asked.with(place, changed))}
            />
          ))}
        </div>
        <div class="row bottom">
          <Menu label="Seeds" value={seeds} options={[1, 4, 8, 16, 64, 256]} onChoose={setSeeds} />
          <GoalFields goal={goal} classifies={offer.classifies} onChange={setGoal} />
          <button class="primary" disabled={work.running}>
            Run the sweep
          </button>
          {sweep && !work.running && (
            <button type="button" onClick={save}>
              Save as CSV
            </button>
          )}
        </div>
      </form>
      <WorkProgress work={work} />
      {sweep && (
        <SweepView key={sweep.goal + JSON.stringify(sweep.axes)} sweep={sweep} onOpen={runInLab} />
      )}
      <Elsewhere link={sweep?.link} />
    </div>
  );
}
