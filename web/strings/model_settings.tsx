import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import type { Description } from '../core/types';
import { addressOf } from '../shell/route';
import { CopyButton } from '../ui/buttons';
import { Warnings } from '../ui/notice';
import { SettingField } from '../ui/setting';
import { editModel, edits, modelRequest } from './state';
import type { ModelName } from './types';

/** These are chosen for all models at once, or belong to the lab for points. */
const elsewhere = /^(schemes|stringLength|examples|seed|showTestData|discretize|hideText|goal.*)$/;

export const isChanged = (name: ModelName): boolean =>
  Object.keys(edits.value[name] ?? {}).length > 0;

/** Every setting of one model. They hold in the race too. */
export function ModelSettings({ name }: { name: ModelName }): JSX.Element {
  const model = useCall<Description>('link.describe', modelRequest(name)).value;
  const controls = (flags: boolean): JSX.Element[] =>
    Object.values(model?.settings ?? {}).flatMap((setting) =>
      setting?.applies && !elsewhere.test(setting.key) && (setting.kind === 'flag') === flags
        ? [
            <SettingField
              key={setting.key}
              setting={{ ...setting, value: edits.value[name]?.[setting.key] ?? setting.value }}
              onSet={(value) => editModel(name, setting.key, value)}
            />,
          ]
        : [],
    );
  return (
    <details>
      <summary>Change its inputs, tracks and training{isChanged(name) && ' (changed)'}</summary>
      <div class="stack">
        <div class="row">{controls(true)}</div>
        <div class="fields">{controls(false)}</div>
        <Warnings of={model?.warnings} />
        <div class="row">
          <button
            disabled={!isChanged(name)}
            onClick={() => (edits.value = { ...edits.value, [name]: {} })}
          >
            Restore the preset
          </button>
          {model && <CopyButton text={addressOf('strings', model.link)}>Copy its link</CopyButton>}
        </div>
      </div>
    </details>
  );
}
