import { useState } from 'preact/hooks';
import { messageOf } from '../core/hooks';

interface Attempts {
  busy: boolean;
  error?: string;
  attempt(work: () => Promise<unknown>): Promise<void>;
}

/** Runs a step that can fail, and keeps its error to show. */
export function useAttempts(): Attempts {
  const [state, setState] = useState<Omit<Attempts, 'attempt'>>({ busy: false });
  const attempt: Attempts['attempt'] = async (work) => {
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  };
  return { ...state, attempt };
}
