import { useEffect } from 'preact/hooks';

/**
 * Gives a way to change a link that Back undoes. The address must stay the challenge's, so the links
 * go into the history's entries, under the challenge's `key`.
 */
export function useUndo(
  key: string,
  link: string,
  onLink: (link: string) => void,
): (next: string) => void {
  useEffect(() => {
    const restore = ({ state }: PopStateEvent): void => {
      if (state?.key === key) onLink(state.link);
    };
    addEventListener('popstate', restore);
    return () => removeEventListener('popstate', restore);
  }, [key]);
  return (next) => {
    if (next === link) return;
    history.replaceState({ key, link }, '');
    history.pushState({ key, link: next }, '');
    onLink(next);
  };
}
