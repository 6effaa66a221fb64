// Calls to `nnlab serve`. Addresses are relative, so a proxy may put it under any path.

/** The server understood and said no, so asking again at once would not help. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const noServer = 'This page needs the server that `nnlab serve` starts.';

export async function request(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`api/${path}`, init);
  if (response.ok) return response;
  const { error }: { error?: string } = await response.json().catch(() => ({}));
  if (response.status >= 500 && response.status !== 501) {
    throw new Error(error ?? 'The server does not answer.');
  }
  throw new Refusal(
    response.status,
    error ?? (response.status === 413 ? 'That is too large.' : noServer),
  );
}

/** Tries until the server answers. That is safe, because a repeated call counts once. */
export async function persist<Value>(
  path: string,
  body: object,
  onDelay: (delayed: boolean) => void,
): Promise<Value> {
  for (let attempt = 0; ; attempt++) {
    try {
      const signal = AbortSignal.timeout(15_000 * (attempt + 1));
      const response = await request(path, { method: 'POST', body: JSON.stringify(body), signal });
      const value: Value = await response.json();
      onDelay(false);
      return value;
    } catch (error) {
      onDelay(!(error instanceof Refusal));
      if (error instanceof Refusal) throw error;
      const wait = Math.min(5000, 400 * 2 ** attempt) * (0.5 + Math.random() / 2);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
