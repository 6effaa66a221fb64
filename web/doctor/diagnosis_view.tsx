import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { showCount, showLoss, showShare } from '../ui/format';
import { showMetric } from '../ui/metrics';
import { Notice } from '../ui/notice';
import { BeforeAndAfter, LossCurves } from './picture';
import { Sketch } from './sketch';
import type { Diagnosis, Finding } from './types';

function Evidence({ diagnosis: { evidence, median } }: { diagnosis: Diagnosis }): JSX.Element {
  const { lower_quartile, upper_quartile } = evidence.spread.test_loss;
  const figures = [
    ['Training loss', showMetric(median, 'train_loss')],
    ['Test loss', showMetric(median, 'test_loss')],
    ['Middle half of seeds', `${showLoss(lower_quartile)} to ${showLoss(upper_quartile)}`],
    ['Largest jump in loss', showLoss(evidence.swing)],
    ['Saturated neurons', showShare(evidence.saturated_share, 0)],
    ['Dead neurons', showShare(evidence.dead_share, 0)],
  ];
  return (
    <dl class="doctor-evidence">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt class="fine">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  diagnosis: Diagnosis;
  /** Called with the finding whose neurons and epochs are marked. */
  onMark?(finding: Finding | undefined): void;
  /** What can be done with the mended setup. */
  actions(link: string): ComponentChildren;
}

export function DiagnosisView({ diagnosis, onMark, actions }: Props): JSX.Element {
  const { findings, summary, picture, mended, evidence } = diagnosis;
  const [place, setPlace] = useState(0);
  const chosen = findings.at(place);
  useEffect(() => onMark?.(chosen), [chosen]);
  return (
    <div class="stack">
      {summary && <Notice kind={findings.length ? 'warning' : 'info'}>{summary}</Notice>}
      <div class="columns">
        <div class="stack">
          {findings.map((finding, index) => (
            <article
              key={finding.cause}
              class={`doctor-choice ${finding === chosen ? 'chosen' : ''}`}
              data-cause={finding.cause}
            >
              <div class="row apart">
                <h3>
                  {findings.length > 1 && `${index + 1}. `}
                  {finding.title}
                </h3>
                {findings.length > 1 && (
                  <button
                    class="small"
                    aria-pressed={finding === chosen}
                    onClick={() => setPlace(index)}
                  >
                    {finding === chosen ? 'Marked' : 'Show where'}
                  </button>
                )}
              </div>
              <p>{finding.explanation}</p>
              <p class="fine">Remedy tried: {finding.remedy}.</p>
            </article>
          ))}
          <Evidence diagnosis={diagnosis} />
        </div>
        <div class="stack doctor-marks">
          <LossCurves
            title="Loss over seeds"
            picture={picture}
            baseline={evidence.baseline_loss}
            span={chosen?.epochs ?? undefined}
          />
          <Sketch
            layers={diagnosis.network}
            marked={chosen?.neurons ?? []}
            gradients={evidence.gradient_by_layer}
          />
          {chosen && (chosen.epochs || chosen.neurons.length > 0) && (
            <p class="fine">Yellow marks where this shows: {chosen.title.toLowerCase()}.</p>
          )}
        </div>
      </div>
      {mended && (
        <details>
          <summary>See it with {findings.length > 1 ? 'every remedy' : 'the remedy'}</summary>
          <div class="stack">
            <BeforeAndAfter
              sides={[
                { title: 'As given', picture },
                { title: 'Mended', picture: mended.picture },
              ]}
            />
            <div class="row">{actions(mended.link)}</div>
          </div>
        </details>
      )}
      {summary && (
        <p class="fine">
          From {showCount(diagnosis.runs)} runs. A cause is reported only if taking its remedy away
          hurts.
        </p>
      )}
    </div>
  );
}
