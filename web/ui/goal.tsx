// A goal is text such as test_loss<=0.1. The core checks it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Metric } from '../core/types';
import { Menu, Writing } from './fields';
import { isLoss, metricLabels, metrics } from './metrics';

export const usualGoal = 'test_loss<=0.1';

const relations: Record<string, string> = {
  '<=': 'At most',
  '<': 'Under',
  '>=': 'At least',
  '>': 'Over',
};

export function partsOfGoal(goal: string): { metric: Metric; relation: string; bound: string } {
  const [, metric, relation, bound] = /^(\w+)([<>]=?)(.*)$/.exec(goal)!;
  return { metric: metric as Metric, relation, bound };
}

/** The goal that the user chose, while the setup has its metric: regression has no accuracy. */
export function useGoal(usual = usualGoal, classifies = true): [string, (goal: string) => void] {
  const [chosen, choose] = useState<string>();
  return [chosen && (classifies || isLoss(partsOfGoal(chosen).metric)) ? chosen : usual, choose];
}

interface Props {
  goal: string;
  classifies?: boolean;
  onChange(goal: string): void;
}

export function GoalFields({ goal, classifies = true, onChange }: Props): JSX.Element {
  const { metric, relation, bound } = partsOfGoal(goal);
  const choose = (chosen: Metric): void => {
    const usual = isLoss(chosen) ? '<=0.1' : '>=95%';
    onChange(chosen + (isLoss(chosen) === isLoss(metric) ? relation + bound : usual));
  };
  const offered = metrics.filter((each) => classifies || isLoss(each) || each === metric);
  return (
    <>
      <Menu
        label="Goal"
        value={metric}
        options={offered.map((each) => [each, metricLabels[each]])}
        onChoose={choose}
      />
      <Writing
        label={relations[relation]}
        value={bound}
        line={{ size: 6 }}
        onInput={(text) => onChange(metric + relation + text)}
      />
    </>
  );
}
