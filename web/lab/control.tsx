// The control of any setting, made from its row in the core's table.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setting } from '../core/types';
import { Check, Field, Help, TextBox } from '../ui/fields';
import { tinker, tinkeredRate, tinkering } from './run';
import { binding, edit, isHidden, isLocked, shown } from './state';

const names: Record<string, string | undefined> = {
  relu: 'ReLU',
  leakyRelu: 'Leaky ReLU',
  elu: 'ELU',
  silu: 'SiLU',
  sgd: 'SGD',
  xor: 'XOR',
  elastic: 'Elastic net',
  fanIn: 'By fan-in',
  inOrder: 'In order',
  replacement: 'Random draws',
  'reg-plane': 'Plane',
  'reg-gauss': 'Bumps',
};

export const wordFor = (value: string): string =>
  value
    .split(',')
    .map((word) => names[word] ?? word.charAt(0).toUpperCase() + word.slice(1))
    .join(', ');

export const menuOf = ({ key, menu }: Setting): string[] => binding.value.allowed?.[key] ?? menu;

function set(key: string, value: string): void {
  void (key === 'learningRate' && tinkering.value ? tinker(value) : edit(key, value));
}

function Menu({
  setting,
  value,
  id,
}: {
  setting: Setting;
  value: string;
  id: string;
}): JSX.Element {
  const { key, kind, applies } = setting;
  const [typing, setTyping] = useState(false);
  const menu = menuOf(setting);
  const disabled = isLocked(key) || !applies;
  if (typing) {
    const commit = (text: string): void => {
      setTyping(false);
      set(key, text);
    };
    return <TextBox id={id} value={value} disabled={disabled} onCommit={commit} />;
  }
  const choose = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    if (select.value) return set(key, select.value);
    setTyping(true);
    requestAnimationFrame(() => (document.getElementById(id) as HTMLInputElement).select());
  };
  return (
    <select id={id} value={value} disabled={disabled} onChange={choose}>
      {(menu.includes(value) ? menu : [value, ...menu]).map((each) => (
        <option key={each} value={each}>
          {wordFor(each)}
        </option>
      ))}
      {kind !== 'choice' && !binding.value.allowed?.[key] && (
        <option value="">{key === 'activation' ? 'One for each layer…' : 'Other…'}</option>
      )}
    </select>
  );
}

function Slider({ setting, unit }: { setting: Setting; unit: string }): JSX.Element {
  const { key, label, help, value } = setting;
  const [held, setHeld] = useState<string>();
  const stops = [...new Set([...menuOf(setting), value])].sort((a, b) => Number(a) - Number(b));
  const release = (stop: string): void => void edit(key, stop).then(() => setHeld(undefined));
  return (
    <Field label={label} help={help} reading={(held ?? value) + unit}>
      {(id) => (
        <input
          id={id}
          type="range"
          max={stops.length - 1}
          value={stops.indexOf(held ?? value)}
          aria-valuetext={(held ?? value) + unit}
          disabled={isLocked(key)}
          onInput={(event) => setHeld(stops[event.currentTarget.valueAsNumber])}
          onChange={(event) => release(stops[event.currentTarget.valueAsNumber])}
        />
      )}
    </Field>
  );
}

interface Props {
  name: string;
  /** Makes it a slider, whose value is shown with this after it. */
  sliderUnit?: string;
}

/** Nothing if the preset has no such setting, or the link hides it. */
export function Control({ name, sliderUnit }: Props): JSX.Element | null {
  const setting = shown.value?.settings[name];
  if (!setting || isHidden(name)) return null;
  const { label, help, kind } = setting;
  const value = (name === 'learningRate' && tinkeredRate.value) || setting.value;
  if (sliderUnit !== undefined) return <Slider setting={setting} unit={sliderUnit} />;
  if (kind === 'flag') {
    return (
      <div class="check">
        <Check
          checked={value === 'true'}
          disabled={isLocked(name)}
          onChange={(on) => set(name, `${on}`)}
        >
          {label}
        </Check>
        <Help about={label}>{help}</Help>
      </div>
    );
  }
  return (
    <Field label={label} help={`${help} It takes ${setting.allowed}.`}>
      {(id) =>
        menuOf(setting).length ? (
          <Menu setting={setting} value={value} id={id} />
        ) : (
          <TextBox
            id={id}
            value={value}
            remember={name}
            disabled={isLocked(name)}
            onCommit={(text) => set(name, text)}
          />
        )
      }
    </Field>
  );
}
