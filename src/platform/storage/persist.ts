/** Asks the browser not to clear the saves when space runs short. Firefox asks the player in turn. */
export async function askForPersistence(): Promise<void> {
  try {
    await navigator.storage.persist();
  } catch {
    // Plain http has no storage manager, and a sandboxed frame has no storage.
  }
}
