package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"chamberlain/db"
	"chamberlain/domain/content"
	"chamberlain/domain/table"
	"chamberlain/handlers"
)

const (
	defaultPort = "8420"
	idleGame    = 10 * time.Minute   // before a game leaves memory
	deletedGame = 7 * 24 * time.Hour // before a deleted game is gone for good
)

type serveFlags struct {
	addr, data, publicURL string
	hosts                 []string
	lan, open, renew      bool
}

func serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use: "serve", Short: "Serve the app", Example: "  chamberlain serve --lan", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return serve(cmd, flags, func(string) {}) },
	}
	f := cmd.Flags()
	f.StringVar(&flags.addr, "addr", "", "HOST:PORT to listen on (default 127.0.0.1:"+defaultPort+")")
	bindData(cmd, &flags.data)
	f.BoolVar(&flags.lan, "lan", false, "listen on the local network too, and print a QR code for a tablet")
	f.StringVar(&flags.publicURL, "public-url", "", "the address that a proxy serves the app at")
	f.BoolVar(&flags.open, "open", false, "let anyone who can reach the server start a game")
	f.BoolVar(&flags.renew, "renew-host-link", false,
		"make a new host link, and shut out the devices that opened the old one")
	f.StringSliceVar(&flags.hosts, "allow-host", nil, "another host name to answer to")
	return cmd
}

// serve runs the server until it is stopped, and tells ready where it answers on this machine.
func serve(cmd *cobra.Command, flags serveFlags, ready func(url string)) (err error) {
	ctx := cmd.Context()
	config, err := flags.config()
	if err != nil {
		return err
	}
	config.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	dir, err := dataFolder(flags.data)
	if err != nil {
		return err
	}
	defer func() { err = db.Diagnose(dir, err) }()
	listener, err := flags.listen()
	if err != nil {
		return cmp.Or(db.Vacant(dir), err) // if the folder is taken too, another port would not help
	}
	defer listener.Close()
	blank := db.Blank(dir)
	lock, err := db.Claim(ctx, dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	if blank {
		fmt.Fprintln(cmd.ErrOrStderr(), "chamberlain: the database was empty, so a new one is begun;", db.Remedy(dir))
	}
	store, err := db.Open(ctx, dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	if config.CookieKey, config.HostSecret, err = keysOf(ctx, store, flags.renew); err != nil {
		return err
	}
	if err := store.DiscardUnfinished(ctx); err != nil && !db.Damaged(err) {
		return err
	}
	steward := &steward{store: store, dir: dir, out: cmd.ErrOrStderr()}
	config.Warning = steward.Warning
	hall := table.NewHall(db.Forgiving{DB: store}, content.Builtin())
	addr := listener.Addr().(*net.TCPAddr)
	config.Addresses, config.Closing = func() []string { return shareURLs(addr) }, ctx.Done()
	config.Private = addr.IP.IsLoopback() && config.PublicURL == nil
	greeting := welcomeTo(addr, dir, config, flags.lan)
	_ = lock.Announce(greeting.Local) // only a second double click misses it
	if err := report(cmd, greeting); err != nil {
		return err
	}
	dismiss := steward.start(ctx)
	defer dismiss()
	ready(greeting.Local)
	return serveUntilDone(ctx, listener, handlers.New(hall, config), hall)
}

// keysOf returns the secrets that sign cookies and make the host link. If damage has taken them but
// spared some games, it makes a pair for this run alone, so that those games can be reached.
func keysOf(ctx context.Context, store *db.DB, renewHostLink bool) (cookieKey, hostSecret string, err error) {
	cookieKey, hostSecret, err = storedKeys(ctx, store, renewHostLink)
	if db.Damaged(err) {
		if games, _ := (db.Forgiving{DB: store}).List(ctx, table.Device{Host: true}); len(games) > 0 {
			return rand.Text(), rand.Text(), nil
		}
	}
	return cookieKey, hostSecret, err
}

// storedKeys returns the secrets that are made at first start and kept with the data.
func storedKeys(ctx context.Context, store *db.DB, renewHostLink bool) (cookieKey, hostSecret string, err error) {
	const hostLink = "host link"
	if renewHostLink {
		if err := store.ForgetSecret(ctx, hostLink); err != nil {
			return "", "", err
		}
	}
	if cookieKey, err = store.Secret(ctx, "cookie key"); err != nil {
		return "", "", err
	}
	hostSecret, err = store.Secret(ctx, hostLink)
	return cookieKey, hostSecret, err
}

func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler, hall *table.Hall) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute,
		WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	for tidy := time.Tick(time.Minute); ; {
		select {
		case err := <-failed:
			return err
		case <-tidy:
			hall.Tidy(idleGame)
		case <-ctx.Done():
			// A browser's spare connections never go idle, so do not wait long for them.
			grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
			defer cancel()
			if server.Shutdown(grace) != nil {
				return server.Close()
			}
			return nil
		}
	}
}

func (f serveFlags) config() (handlers.Config, error) {
	config := handlers.Config{Hosts: f.hosts, Open: f.open}
	if host, _, err := net.SplitHostPort(f.addr); err == nil && host != "" {
		config.Hosts = append(config.Hosts, host)
	}
	if machine, err := os.Hostname(); err == nil {
		config.Hosts = append(config.Hosts, machine, strings.TrimSuffix(machine, ".local")+".local")
	}
	if f.publicURL == "" {
		return config, nil
	}
	var err error
	config.PublicURL, err = readPublicURL(f.publicURL)
	return config, err
}

func (f serveFlags) listen() (net.Listener, error) {
	host := "127.0.0.1"
	if f.lan {
		host = ""
	}
	addr := cmp.Or(f.addr, host+":"+defaultPort)
	listener, err := net.Listen("tcp", addr)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another with --addr HOST:PORT", addr, failed.Err)
	}
	return listener, err
}
