// The control of any setting, made from its row in the core's table.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setting } from '../core/types';
import { ExplainedCheck, Field, type Option, Select, TextBox } from './fields';
import { wordFor } from './words';

interface Props {
  setting: Setting;
  /** The only values to offer, in place of the setting's menu and anything typed. */
  only?: string[];
  disabled?: boolean;
  /** See TextBox. */
  remember?: string;
  onSet(value: string): void;
}

const other = '…';

function Entry({
  setting,
  only,
  disabled,
  remember,
  onSet,
  id,
}: Props & { id: string }): JSX.Element {
  const { key, kind, value } = setting;
  const [typing, setTyping] = useState(false);
  const menu = only ?? setting.menu;
  if (typing || menu.length === 0) {
    const commit = (text: string): void => {
      setTyping(false);
      onSet(text);
    };
    return (
      <TextBox
        {...{ id, value, disabled }}
        placeholder="none"
        remember={typing ? undefined : remember}
        onCommit={commit}
      />
    );
  }
  const options = (menu.includes(value) ? menu : [value, ...menu]).map((each): Option<string> => [
    each,
    wordFor(each) || 'None',
  ]);
  if (kind !== 'choice' && !only)
    options.push([other, key === 'activation' ? 'One for each layer…' : 'Other…']);
  const choose = (chosen: string): void => {
    if (chosen !== other) return onSet(chosen);
    setTyping(true);
    requestAnimationFrame(() => (document.getElementById(id) as HTMLInputElement).select());
  };
  return (
    <Select {...{ id, value, options }} disabled={disabled || !setting.applies} onChoose={choose} />
  );
}

export function SettingField(props: Props): JSX.Element {
  const {
    setting: { label, help, kind, value, allowed },
    disabled,
    onSet,
  } = props;
  if (kind === 'flag') {
    return (
      <ExplainedCheck
        {...{ label, help, disabled }}
        checked={value === 'true'}
        onChange={(on) => onSet(`${on}`)}
      />
    );
  }
  return (
    <Field label={label} help={`${help} It takes ${allowed}.`}>
      {(id) => <Entry id={id} {...props} />}
    </Field>
  );
}
