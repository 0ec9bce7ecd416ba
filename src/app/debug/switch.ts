import type { DebugPanel } from '../../debug';
import { onDemand } from '../on-demand';
import type { PanelParts } from './host';

/** Opens and shuts the debug panel, which is fetched on first use. */
export class DebugSwitch {
  private panel: DebugPanel | null = null;
  private wanted = false;

  constructor(private readonly parts: PanelParts) {}

  async toggle(): Promise<void> {
    const { parts } = this;
    this.wanted = !this.wanted;
    await onDemand(parts.menus, import('./host'), ({ createPanel }) => {
      const panel = (this.panel ??= createPanel(parts));
      parts.game.observer = this.wanted ? panel : null;
      if (this.wanted) panel.open();
      else panel.close();
    });
    this.wanted &&= this.panel !== null;
  }
}
