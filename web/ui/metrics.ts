import type { Metric, Metrics } from '../core/types';
import { showLoss, showShare } from './format';

export const metricLabels: Record<Metric, string> = {
  test_loss: 'Test loss',
  train_loss: 'Training loss',
  test_accuracy: 'Test accuracy',
  train_accuracy: 'Training accuracy',
};

export const metrics = Object.keys(metricLabels) as Metric[];

export const isLoss = (metric: string): boolean => metric.endsWith('loss');

export function showMetric(values: Metrics, metric: Metric): string {
  if (values.diverged) return 'diverged';
  return isLoss(metric) ? showLoss(values[metric]) : showShare(values[metric]);
}
