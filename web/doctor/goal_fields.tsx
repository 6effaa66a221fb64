import type { JSX } from 'preact';
import type { Metric } from '../core/types';
import { Field } from '../ui/fields';
import { isLoss, metricLabels, metrics } from './metrics';

export interface Goal {
  metric: Metric;
  bound: string;
}

export const usualGoal: Goal = { metric: 'test_loss', bound: '0.1' };

export const goalText = ({ metric, bound }: Goal): string =>
  `${metric}${isLoss(metric) ? '<=' : '>='}${bound}`;

interface Props {
  goal: Goal;
  classifies: boolean;
  onChange(goal: Goal): void;
}

export function GoalFields({ goal, classifies, onChange }: Props): JSX.Element {
  const choose = (metric: Metric): void => {
    const usual = isLoss(metric) ? usualGoal.bound : '95%';
    onChange({ metric, bound: isLoss(metric) === isLoss(goal.metric) ? goal.bound : usual });
  };
  const offered = metrics.filter(
    (metric) => classifies || isLoss(metric) || metric === goal.metric,
  );
  return (
    <>
      <Field label="Goal">
        {(id) => (
          <select
            id={id}
            value={goal.metric}
            onChange={(event) => choose(event.currentTarget.value as Metric)}
          >
            {offered.map((metric) => (
              <option key={metric} value={metric}>
                {metricLabels[metric]}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Field label={isLoss(goal.metric) ? 'At most' : 'At least'}>
        {(id) => (
          <input
            id={id}
            size={6}
            value={goal.bound}
            onInput={(event) => onChange({ ...goal, bound: event.currentTarget.value })}
          />
        )}
      </Field>
    </>
  );
}

interface CountProps {
  label: string;
  value: number;
  choices: number[];
  onChange(value: number): void;
}

export function CountField({ label, value, choices, onChange }: CountProps): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <select
          id={id}
          value={value}
          onChange={(event) => onChange(Number(event.currentTarget.value))}
        >
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      )}
    </Field>
  );
}
