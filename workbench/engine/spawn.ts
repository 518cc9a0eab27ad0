export type Role = { readonly role: 'director'; readonly script: string } | { readonly role: 'player' };

/** A function that starts workers from a script's text. */
export function spawner(script: string): (role: Role) => Worker {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return (role) => {
    const worker = new Worker(url, { name: role.role });
    worker.postMessage(role);
    return worker;
  };
}
