import type { JSX } from 'preact';
import { t } from '../../text';
import { Frame } from '../parts/frame';
import { OnlineCard } from './online-card';
import './friends.css';

/** A card for each way of racing together. */
export const FriendsPage = (): JSX.Element => (
  <Frame title={t('page.friends')} class="friends">
    <div class="cards scroller">
      <OnlineCard />
    </div>
  </Frame>
);
