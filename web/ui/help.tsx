import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';

/** A small "?" that opens an explanation. */
export function Help({
  about,
  children,
}: {
  about: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  const text = useRef<HTMLDivElement>(null);
  const place = (event: MouseEvent): void => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const below = box.bottom < innerHeight * 0.7;
    Object.assign(text.current!.style, {
      left: `${Math.max(8, Math.min(box.left - 40, innerWidth - 280))}px`,
      top: below ? `${box.bottom + 4}px` : 'auto',
      bottom: below ? 'auto' : `${innerHeight - box.top + 4}px`,
    });
  };
  return (
    <>
      <button
        type="button"
        class="help"
        popovertarget={id}
        aria-label={`About ${about}`}
        onClick={place}
      >
        <svg
          width="14"
          height="14"
          viewBox="0 0 14 14"
          fill="none"
          stroke="currentColor"
          aria-hidden="true"
        >
          <circle cx="7" cy="7" r="6.300" />
          <path
            d="M5.200 5.600a1.800 1.800 0 1 1 2.600 1.600Q7 7.600 7 8.500M7 9.600v1.200"
            stroke-width="1.200"
          />
        </svg>
      </button>
      <div ref={text} id={id} popover="auto" class="help-text">
        {children}
      </div>
    </>
  );
}
