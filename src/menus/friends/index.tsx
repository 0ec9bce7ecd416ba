import type { JSX } from 'preact';
import { t } from '../../text';
import { Frame } from '../parts/frame';
import { LocalCards } from './local-cards';
import { OnlineCard } from './online-card';
import './friends.css';

/** A card for each way of racing together. */
export const FriendsPage = (): JSX.Element => (
  <Frame title={t('page.friends')} class="friends">
    <div class="cards scroller">
      <LocalCards />
      <OnlineCard />
    </div>
  </Frame>
);
