// Package handlers is the HTTP face of the program: routes, cookies, and forms turned into commands.
package handlers

import (
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"chamberlain/domain/table"
	"chamberlain/static"
	"chamberlain/views"
)

// A Config is how the program is being hosted.
type Config struct {
	CookieKey  string
	HostSecret string          // the last part of the host link
	Hosts      []string        // names that it answers to, besides addresses and localhost
	PublicURL  *url.URL        // where a proxy serves it, if one does
	Addresses  func() []string // the URLs at which other devices can reach it now, the likeliest first; may be nil
	Private    bool            // it listens on loopback alone
	Closing    <-chan struct{} // ends the streams
	Open       bool            // anyone who can reach it may start a game
	Warning    func() string   // what the host should know about the data folder, if anything; may be nil
	Log        *slog.Logger
}

type server struct {
	Config
	hall      *table.Hall
	jar       jar
	lines     switchboard
	strangers *rate.Limiter // on the games that strangers start
}

// New returns the handler of every route.
func New(hall *table.Hall, config Config) http.Handler {
	router := newRouter(hall, config)
	compressed := gzhttp.GzipHandler(router)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A compressor would hold far more memory than the stream that it served.
		if strings.HasSuffix(r.URL.Path, "/stream") {
			router.ServeHTTP(w, r)
			return
		}
		compressed.ServeHTTP(w, r)
	})
}

func newRouter(hall *table.Hall, config Config) *echo.Echo {
	s := &server{Config: config, hall: hall, jar: newJar(config), strangers: rate.NewLimiter(0.1, 20)}
	e := echo.New()
	e.HTTPErrorHandler = s.fail
	e.Use(recoverPanics, setHeaders, s.checkHost, signAnswers, s.checkOrigin(), s.limitBody)

	e.GET("/healthz", func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })
	e.GET(static.Prefix+"*", serveStatic)
	e.GET("/", s.home)
	e.GET("/reference", s.reference)
	e.GET(HostPath+":secret", s.grantHost)
	e.GET(views.LinkPath+":secret", s.followLink)
	e.POST(views.LinkPath+":secret", s.join)
	e.POST(views.LinkPath+":secret/again", s.knock)
	e.POST("/theme", s.setTheme)
	e.GET("/foes.csv", downloadTemplate)
	e.POST("/games", s.startGame)
	e.POST("/games/import", s.importGame)
	e.POST("/games/:seat/rename", s.seated(s.renameGame))
	e.POST("/games/:seat/delete", s.seated(s.setDeleted(true)))
	e.POST("/games/:seat/restore", s.seated(s.setDeleted(false)))
	e.GET("/play/:seat", s.seated(s.showGame))
	e.GET("/play/:seat/journal", s.seated(showJournal))
	e.GET("/play/:seat/journal.md", s.seated(downloadJournal))
	e.GET("/play/:seat/recap.md", s.seated(downloadRecaps))
	e.GET("/play/:seat/reference", s.seated(showOwnReference))
	e.GET("/play/:seat/files", s.seated(showFiles))
	e.GET("/play/:seat/print", s.seated(showPrint))
	e.GET("/play/:seat/map.svg", s.seated(downloadMap))
	e.GET("/play/:seat/map.png", s.seated(downloadPNG))
	e.GET("/play/:seat/map.dd2vtt", s.seated(downloadVTT))
	e.GET("/play/:seat/homebrew.yaml", s.seated(downloadHomebrew))
	e.POST("/play/:seat/import", s.seated(previewImport))
	e.POST("/play/:seat/export", s.seated(readyExport))
	e.GET("/play/:seat/export", s.seated(downloadGame))
	e.GET("/play/:seat/stream", s.seated(s.stream))
	e.GET("/play/:seat/forecast", s.seated(showForecast))
	e.POST("/play/:seat/withdraw", s.seated(s.withdraw))
	e.POST("/play/:seat/do/:verb", s.seated(s.act))
	e.GET("/play/:seat/picture/:hash", s.seated(showPicture))

	e.POST("/adventures", s.writeAdventure)
	e.POST("/adventures/example", s.openExample)
	e.POST("/adventures/import", s.importAdventure)
	e.GET("/workshop/:seat", s.seated(s.showGame))
	e.GET("/workshop/:seat/stream", s.seated(s.stream))
	e.GET("/workshop/:seat/forecast", s.seated(showForecast))
	e.GET("/workshop/:seat/booklet", s.seated(showBooklet))
	e.GET("/workshop/:seat/adventure.json", s.seated(downloadAdventure))
	e.GET("/workshop/:seat/vault.zip", s.seated(downloadVault))
	e.POST("/workshop/:seat/withdraw", s.seated(s.withdraw))
	e.POST("/workshop/:seat/do/:verb", s.seated(s.act))
	e.POST("/workshop/:seat/picture", s.seated(s.setPicture))
	e.POST("/workshop/:seat/copy", s.seated(s.copyAdventure))
	e.POST("/workshop/:seat/start", s.seated(s.startAdventure))
	return e
}

func serveStatic(c echo.Context) error {
	file, current, found := static.Find(c.Request().URL.Path)
	if !found {
		return echo.ErrNotFound
	}
	if current {
		c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	return c.Blob(http.StatusOK, file.Type, file.Body)
}
