import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import type { Description, Setting } from '../core/types';
import { addressOf } from '../shell/route';
import { Check, CopyButton, Field, Help, TextBox } from '../ui/fields';
import { Notice } from '../ui/notice';
import { Menu } from './parts';
import { editModel, edits, modelRequest } from './state';
import type { ModelName } from './types';

/** These are chosen for all models at once, or belong to the lab for points. */
const elsewhere = /^(schemes|stringLength|examples|seed|showTestData|discretize|hideText|goal.*)$/;

function Control({ name, setting }: { name: ModelName; setting: Setting }): JSX.Element {
  const { key, label, help, menu } = setting;
  const value = edits.value[name]?.[key] ?? setting.value;
  const set = (chosen: string): void => editModel(name, key, chosen);
  if (setting.kind === 'flag') {
    return (
      <span class="check">
        <Check checked={value === 'true'} onChange={(on) => set(String(on))}>
          {label}
        </Check>
        <Help about={label}>{help}</Help>
      </span>
    );
  }
  if (setting.kind === 'choice')
    return <Menu {...{ label, value, help }} options={menu} onChange={set} />;
  return (
    <Field label={label} help={`${help} It takes ${setting.allowed}.`}>
      {(id) => (
        <>
          <TextBox id={id} value={value} placeholder="none" list={`${id}-menu`} onCommit={set} />
          <datalist id={`${id}-menu`}>
            {menu.map((each) => (
              <option key={each} value={each} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}

export const isChanged = (name: ModelName): boolean =>
  Object.keys(edits.value[name] ?? {}).length > 0;

/** Every setting of one model. They hold in the race too. */
export function ModelSettings({ name }: { name: ModelName }): JSX.Element {
  const model = useCall<Description>('link.describe', modelRequest(name)).value;
  const controls = (flags: boolean): JSX.Element[] =>
    Object.values(model?.settings ?? {}).flatMap((setting) =>
      setting?.applies && !elsewhere.test(setting.key) && (setting.kind === 'flag') === flags
        ? [<Control key={setting.key} name={name} setting={setting} />]
        : [],
    );
  return (
    <details>
      <summary>Change its inputs, tracks and training{isChanged(name) && ' (changed)'}</summary>
      <div class="stack">
        <div class="row">{controls(true)}</div>
        <div class="fields">{controls(false)}</div>
        {model?.warnings.map((warning) => (
          <Notice key={warning} kind="warning">
            {warning}
          </Notice>
        ))}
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
