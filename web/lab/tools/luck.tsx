import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useWork } from '../../core/hooks';
import type { SeedRuns } from '../../core/types';
import { showLoss } from '../../ui/format';
import { Heat } from '../../ui/map';
import { WorkProgress } from '../../ui/progress';
import { ensureRun, runTo } from '../run';
import { scrollToLab } from '../toolbox';
import { edit, isLocked, seedCurve, shown } from '../state';

const seeds = 16;
const withoutSeed = (link: string): string => link.replace(/&seed=[^&]*/, '');

export default function Luck(): JSX.Element {
  const work = useWork<SeedRuns>('seeds');
  const link = shown.value!.run_link;
  const { result } = work;
  useEffect(() => work.clear(), [withoutSeed(link)]);
  useEffect(
    () =>
      void (
        result &&
        withoutSeed(result.link) === withoutSeed(link) &&
        (seedCurve.value = result.curve)
      ),
    [result, link],
  );
  const open = async (seed: string): Promise<void> => {
    await edit('seed', seed);
    ensureRun(shown.value!.run_link);
    void runTo();
    scrollToLab();
  };
  const metric =
    result?.median.test_loss === null && !result.median.diverged ? 'train_loss' : 'test_loss';
  const spread = result?.spread[metric];
  const diverged = result?.runs.filter((run) => run.diverged).length ?? 0;
  return (
    <>
      <div class="row">
        <button
          class="primary"
          disabled={work.running}
          onClick={() => work.start({ link, seeds, curve_points: 50, maps: seeds })}
        >
          Run {seeds} seeds
        </button>
        <p class="muted">
          One run can be lucky. Another seed gives other points and other starting weights, and
          nothing else changes.
        </p>
      </div>
      <WorkProgress work={work} />
      {result && spread && (
        <>
          <p role="status">
            {diverged > 0 && `${diverged} of ${seeds} seeds diverged. Lower the learning rate. `}
            {spread.median !== null && (
              <>
                The median {metric === 'test_loss' ? 'test' : 'training'} loss is{' '}
                <b>{showLoss(spread.median)}</b>.{' '}
              </>
            )}
            {spread.upper_quartile !== null &&
              `Half the seeds end between ${showLoss(spread.lower_quartile)} and ${showLoss(spread.upper_quartile)}, which is the band on the loss chart. `}
            Choose a seed to make it the main run.
          </p>
          <div class="seed-maps">
            {result.runs.map((run) => {
              const loss = run.diverged ? 'diverged' : showLoss(run[metric]);
              return (
                <button
                  key={run.seed}
                  title={`Seed ${run.seed}`}
                  aria-label={`Seed ${run.seed}: ${loss}`}
                  disabled={isLocked('seed')}
                  onClick={() => open(run.seed)}
                >
                  {run.map && <Heat picture={run.map} opacity={0.7} />}
                  {loss}
                </button>
              );
            })}
          </div>
        </>
      )}
    </>
  );
}
