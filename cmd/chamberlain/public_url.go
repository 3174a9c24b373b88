package main

import (
	"fmt"
	"net/url"
	"strings"
)

// readPublicURL reads the address that links start with, so nothing may follow its host and port.
func readPublicURL(text string) (*url.URL, error) {
	public, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || public.Hostname() == "" || public.Path != "" || strings.ContainsAny(text, "?#") ||
		public.Scheme != "http" && public.Scheme != "https" {
		return nil, fmt.Errorf(
			"--public-url must be an address with no path, such as https://games.example.org, not %q", text)
	}
	return public, nil
}
