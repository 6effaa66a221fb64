import type { JSX } from 'preact';
import { addressOf } from '../../shell/route';
import { CopyButton } from '../../ui/buttons';
import { Check } from '../../ui/fields';
import { Control } from '../control';
import { edit, isHidden, shown } from '../state';

const otherControls: Record<string, string | undefined> = {
  playButton: 'Train button',
  stepButton: 'Step button',
  resetButton: 'Reset button',
  numHiddenLayers: 'Layers and neurons',
};

export default function Share(): JSX.Element {
  const { link, playground_address: playground, hideable, settings } = shown.value!;
  const address = addressOf('lab', link);
  const embed = `<iframe src="${address.replaceAll('&', '&amp;')}" title="nnlab" width="100%" height="900"></iframe>`;
  return (
    <div class="columns">
      <div class="stack">
        <h3>This run</h3>
        <p class="mono muted">{address}</p>
        <div class="row">
          <CopyButton class="primary" text={address}>
            Copy link
          </CopyButton>
          <CopyButton text={embed}>Copy code to embed it</CopyButton>
          {playground && (
            <a class="button" href={playground} target="_blank" rel="noreferrer">
              Open in the TensorFlow Playground
            </a>
          )}
        </div>
        {!playground && <p class="fine">The TensorFlow Playground cannot express this setup.</p>}
      </div>
      <fieldset class="stack">
        <legend>
          <h3>Hide controls from whoever opens it</h3>
        </legend>
        <p class="fine">A hidden control keeps its value. A hidden input leaves the network.</p>
        <div class="choices narrow">
          {hideable.map((key) => {
            const label = otherControls[key] ?? settings[key]?.label;
            return (
              label && (
                <Check
                  key={key}
                  checked={isHidden(key)}
                  onChange={(hide) => edit(`${key}_hide`, `${hide}`)}
                >
                  {label}
                </Check>
              )
            );
          })}
        </div>
        <Control name="hideText" />
      </fieldset>
    </div>
  );
}
