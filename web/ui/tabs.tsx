import type { JSX } from 'preact';

interface Props<Name> {
  label: string;
  tabs: readonly { name: Name; label?: string }[];
  chosen: Name;
  onChoose(name: Name): void;
}

export function Tabs<Name extends string>({
  label,
  tabs,
  chosen,
  onChoose,
}: Props<Name>): JSX.Element {
  const place = Math.max(
    0,
    tabs.findIndex(({ name }) => name === chosen),
  );
  const move = (event: KeyboardEvent): void => {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (step === undefined) return;
    const next = (place + step) % tabs.length;
    onChoose(tabs[next].name);
    ((event.currentTarget as HTMLElement).children[next] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map((tab, index) => (
        <button
          key={tab.name}
          role="tab"
          aria-selected={tab.name === chosen}
          tabindex={index === place ? 0 : -1}
          onClick={() => onChoose(tab.name)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
