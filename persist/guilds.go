package persist

import (
	"time"

	bolt "go.etcd.io/bbolt"

	"chasebot/chase"
	"chasebot/chase/table"
)

// Settings is what is known of one server. The zero value is the defaults.
type Settings struct {
	// GMRole is the ID of the role that may start chases, or "" for everyone.
	GMRole string `json:"gm_role,omitempty"`
	// OnlyGMTypesDice keeps players from entering their own results.
	OnlyGMTypesDice bool `json:"only_gm_types_dice,omitempty"`
	// Language is that of new chases, or "" to go by the server's locale.
	Language table.Language `json:"language,omitempty"`
	// Removed is zero while the bot is a member of the server. Otherwise it is
	// when that was first noticed or, if later, when the server was last used.
	Removed time.Time `json:"removed,omitzero"`
	// Watched is set for a server that uses the commands with the bot no member. It
	// is when the bot was last known to be running, and so open to use.
	Watched time.Time `json:"watched,omitzero"`
}

// Settings returns a server's settings.
func (s *Store) Settings(guild chase.Guild) (settings Settings, err error) {
	err = s.db.View(func(tx *bolt.Tx) error {
		_, err := find(tx.Bucket(guildsBucket), guildPrefix(guild), &settings)
		return err
	})
	return settings, err
}

// ChangeSettings saves what change does to a server's settings. change may be
// called twice.
func (s *Store) ChangeSettings(guild chase.Guild, change func(*Settings)) error {
	return s.updateGuild(guild, func(tx *bolt.Tx) error {
		b, key := tx.Bucket(guildsBucket), guildPrefix(guild)
		var settings Settings
		if _, err := find(b, key, &settings); err != nil {
			return err
		}
		if change(&settings); settings == (Settings{}) {
			return b.Delete(key)
		}
		return put(b, key, settings)
	})
}

// Guilds returns every server that anything is stored for, with its settings.
func (s *Store) Guilds() (map[chase.Guild]Settings, error) {
	guilds := map[chase.Guild]Settings{}
	return guilds, s.db.View(func(tx *bolt.Tx) error {
		for _, name := range guildBuckets {
			c := tx.Bucket(name).Cursor()
			for key, _ := c.First(); key != nil; {
				guild := guildOf(key)
				var settings Settings
				if _, err := find(tx.Bucket(guildsBucket), guildPrefix(guild), &settings); err != nil {
					return err
				}
				guilds[guild] = settings
				key, _ = c.Seek(append(guildPrefix(guild), 0xFF))
			}
		}
		return nil
	})
}
